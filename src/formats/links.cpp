#include <optional>
#include <string>

#include <uriparser/Uri.h>

#include "cells.hpp"
#include "one_line.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

constexpr std::size_t standard_cells = 81;

/// Sudoku Exchange's short form: each character is a digit and up to five blanks after it.
std::optional<std::string> expand_runs(std::string_view code) {
    constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    std::string digits;
    for (const char c : code) {
        const std::size_t index = alphabet.find(c);
        if (index == nowhere) return std::nullopt;
        digits += alphabet[index % 10];
        digits.append(index / 10, '0');
    }
    return digits;
}

/// SudokuWiki's forms with two characters a cell; `clue_of` takes their value.
std::optional<std::string> expand_pairs(std::string_view code, std::size_t base, Digit (*clue_of)(std::size_t)) {
    const std::string_view alphabet = std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ").substr(0, base);
    if (code.size() != 2 * standard_cells) return std::nullopt;
    std::string digits;
    for (std::size_t i = 0; i < code.size(); i += 2) {
        const std::size_t high = alphabet.find(to_upper(code[i]));
        const std::size_t low = alphabet.find(to_upper(code[i + 1]));
        if (high == nowhere || low == nowhere) return std::nullopt;
        const Digit clue = clue_of(high * base + low);
        if (clue > 9) return std::nullopt;
        digits += alphabet[clue];
    }
    return digits;
}

Digit clue_of_mask(std::size_t value) {
    const DigitSet candidates = DigitSet::from_bits(value / 2);
    if (value % 2 == 0) return blank;
    return candidates.single() ? candidates.front() : max_size;
}

Digit clue_of_number(std::size_t value) {
    return value <= 9 ? static_cast<Digit>(value) : blank;
}

std::optional<std::string> link_cells(std::string_view name, const std::string& value) {
    const bool plain = std::ranges::all_of(value, is_numeral_or_blank) && value.size() != 2 * standard_cells;
    if (name == "puzzle" || plain) return value;
    if (name == "s") return expand_runs(value);
    if (value.starts_with("S9B")) return expand_pairs(std::string_view(value).substr(3), 36, clue_of_number);
    return expand_pairs(value, 32, clue_of_mask);
}

}  // namespace

std::optional<Entry> read_link(std::string_view text, std::size_t line) {
    const std::size_t query = text.find('?');
    if (query == nowhere) return std::nullopt;
    const std::string_view rest = text.substr(query + 1);
    for (const std::string_view field : split_words(rest.substr(0, rest.find_first_of(" \t#\"'<>),")), "&;")) {
        const std::string_view name = field.substr(0, field.find('='));
        if (name == field || (name != "puzzle" && name != "s" && name != "bd")) continue;
        std::string value(field.substr(name.size() + 1));
        value.resize(static_cast<std::size_t>(uriUnescapeInPlaceA(value.data()) - value.data()));

        const std::optional<std::string> cells = link_cells(name, value);
        if (!cells) return failure(line, {Problem::Kind::damaged_link});
        if (name != "puzzle" && cells->size() != standard_cells)
            return failure(line, {Problem::Kind::cell_count, cells->size(), standard_cells});
        return read_cells(one_cell_a_character(*cells), line);
    }
    return std::nullopt;
}

}  // namespace sudoku::formats
