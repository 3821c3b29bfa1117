#include "one_line.hpp"

#include <algorithm>
#include <charconv>

#include "cells.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

/// Takes a number off the front of `text`; 0 if there is none.
int take_number(std::string_view& text) {
    int number = 0;
    if (text.empty() || !is_numeral(text.front())) return number;
    text = {std::from_chars(text.begin(), text.end(), number).ptr, text.end()};
    return number;
}

bool is_small_puzzle(std::string_view field) {
    return field.size() == 16 && has_only(field, "01234.-*_xX");
}

/// True for a puzzle, or a damaged one; false for a word, a hash or a rule of dashes.
bool resembles_puzzle(std::string_view field) {
    constexpr std::size_t shortest = 30;
    if (has_only(field, "-*_+") || (field.find("-----") != nowhere && has_only(field, "-*_+.'"))) return false;
    if (field.size() < shortest) return is_small_puzzle(field);
    const auto plain = static_cast<std::size_t>(std::ranges::count_if(field, is_numeral_or_blank));
    const bool grid_letters = std::ranges::all_of(
        field, [](char c) { return is_numeral_or_blank(c) || (is_letter(c) && to_upper(c) <= 'P'); });
    return plain * 10 >= field.size() * 9 || (field.size() > 130 && (grid_letters || plain * 2 > field.size()));
}

}  // namespace

std::optional<Entry> read_solo_id(std::string_view text, std::size_t line) {
    const std::size_t colon = text.find(':');
    if (colon == nowhere || has_any(text, " \t")) return std::nullopt;
    std::string_view parameters = text.substr(0, colon);
    const int box_rows = take_number(parameters);
    if (box_rows == 0 || box_rows > max_size || !(parameters.starts_with('x') || parameters.starts_with('j')))
        return std::nullopt;
    parameters.remove_prefix(1);
    const int box_columns = take_number(parameters);
    const Shape* shape = box_columns <= max_size ? Shape::of_size(box_rows * box_columns) : nullptr;
    if (shape == nullptr || shape->box_rows() != box_rows || has_any(parameters, "xjk")) {
        return failure(line, {.kind = Problem::Kind::other_variant, .excerpt = excerpt_of(text.substr(0, colon))});
    }

    Cells cells;
    for (std::string_view rest = text.substr(colon + 1); !rest.empty() && cells.size() <= candidate_text_length;) {
        const char next = rest.front();
        if (is_numeral(next)) {
            cells.push_back(std::to_string(take_number(rest)));
            continue;
        }
        if (next >= 'a' && next <= 'z') {
            cells.resize(cells.size() + static_cast<std::size_t>(next - 'a') + 1);
        } else if (next != '_') {
            cells.emplace_back(1, next);
        }
        rest.remove_prefix(1);
    }
    const auto needed = static_cast<std::size_t>(shape->cell_count());
    if (cells.size() != needed) return failure(line, {Problem::Kind::cell_count, cells.size(), needed});
    Entry entry = read_cells(cells, line);
    entry.note = Note::none;
    return entry;
}

std::optional<Entry> read_hodoku(std::string_view text, std::size_t line) {
    if (!text.starts_with(':')) return std::nullopt;
    const std::vector<std::string_view> fields = split_fields(text, ":");
    if (fields.size() < 5 || fields[1].empty() || !is_numeral(fields[1].front()) || fields[3].size() < 30)
        return std::nullopt;
    std::string clues;
    for (std::size_t i = 0; i < fields[3].size(); ++i) {
        const bool players_digit = fields[3][i] == '+';
        clues += players_digit ? '.' : fields[3][i];
        i += players_digit ? 1 : 0;
    }
    return read_cells(one_cell_a_character(clues), line);
}

std::vector<Entry> read_puzzle_fields(std::string_view text, std::size_t line) {
    const std::vector<std::string_view> all_fields = split_words(text, " \t,;|:=\"'`()[]{}<>");
    std::vector<std::string_view> fields;
    std::ranges::copy_if(all_fields, std::back_inserter(fields), resembles_puzzle);
    if (fields.empty()) return {};

    // Short runs of digits beside a longer puzzle are ids and timestamps.
    const std::size_t longest = std::ranges::max(fields, {}, &std::string_view::size).size();
    const auto whole = [](std::string_view field) { return is_puzzle_length(field.size()); };
    const bool only_cells = fields.size() == all_fields.size();
    if (longest == 16) {
        // Alone, or among other runs of sixteen, it may be a row of a 16x16 grid.
        const auto runs = std::ranges::count(all_fields, 16, &std::string_view::size);
        if (all_fields.size() == 1 || runs == max_size) return {};
    } else if (only_cells && std::ranges::none_of(fields, whole)) {
        return {};
    }
    std::erase_if(
        fields, [&](std::string_view field) { return field.size() * 2 < longest && longest != candidate_text_length; });

    std::vector<Entry> entries;
    entries.reserve(fields.size());
    for (const std::string_view field : fields) entries.push_back(read_cells(one_cell_a_character(field), line));
    const auto is_solution = [](const Entry& entry) { return !entry.problem && entry.puzzle.full(); };
    if (!std::ranges::all_of(entries, is_solution)) {
        std::erase_if(entries, is_solution);
    } else if (const std::string_view before(text.data(), fields.front().data());
               before.ends_with(",,") || before == ",") {
        // A solution whose puzzle column is empty.
        return {failure(line, {Problem::Kind::cell_count, 0, longest})};
    }
    return entries;
}

}  // namespace sudoku::formats
