#include "pencil_marks.hpp"

#include <functional>

namespace sudoku::formats {
namespace {

/// Digits in rising order, or a player's `u5`.
bool is_candidate_list(std::string_view word) {
    if (word.size() == 2 && word[0] == 'u') word.remove_prefix(1);
    return is_number(word) && word[0] != '0' && std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
}

/// The digits of a list with markers; none if it is no such list.
DigitSet marked_candidates(std::string_view word) {
    // A cell may be part of a few patterns, each with its letter. More letters are a word.
    constexpr std::size_t most_letters = 3;
    constexpr Characters signs = "*#@^%$&~+-='\"()[]{}<>";
    if (count_where(word, is_letter) > most_letters) return {};
    DigitSet digits;
    for (const char c : word) {
        if (is_letter(c) || signs.contains(c)) continue;
        if (!is_numeral(c) || c == '0' || digits.contains(c - '0')) return {};
        digits.insert(c - '0');
    }
    return digits;
}

}  // namespace

bool read_candidate_lists(const Words& words, Row& row) {
    if (words.size() != standard_size && words.size() != standard_cells) return false;
    if (!std::ranges::all_of(words, is_candidate_list)) return false;
    row.candidates = true;
    for (const std::string_view word : words) {
        row.cells.emplace_back(word.size() == 1 ? word.front() : '.');
        const DigitSet digits = marked_candidates(word);
        row.marks.push_back(word.front() == 'u' ? Mark{digits.front()} : Mark{.candidates = digits});
    }
    return true;
}

std::optional<Row> read_marked_candidates(std::string_view text, std::size_t line) {
    if (has_any(text, "0.,") || has_only(text, "123456789 \t|:!u")) return std::nullopt;
    const Words words = split_words(text, " \t|:!");
    if (words.size() != standard_size) return std::nullopt;
    Row row{.kind = Row::Kind::cells, .text = std::string(text), .line = line};
    for (const std::string_view word : words) {
        const DigitSet digits = marked_candidates(word);
        if (digits.empty()) return std::nullopt;
        row.candidates |= !digits.single();
        row.marks.push_back({.candidates = digits});
        row.cells.emplace_back(digits.single() ? static_cast<char>('0' + digits.front()) : '.');
    }
    // Lone digits with letters are headings, such as `c1 c2 c3`.
    if (!row.candidates) return std::nullopt;
    return row;
}

}  // namespace sudoku::formats
