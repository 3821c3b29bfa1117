#include "players_digits.hpp"

#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

std::size_t count_cells(std::string_view text) {
    return count_where(text, [](char c) { return is_numeral_or_blank(c) || is_letter(c); });
}

bool pluses_precede_digits(std::string_view text) {
    // In a spreadsheet, `+5` is a number with its sign.
    if (!contains(text, "+") || has_any(text, ",;\t")) return false;
    const Words pieces = split_fields(text, "+");
    const auto starts_with_digit = [](std::string_view piece) {
        return has_any(piece.substr(0, 1), "123456789ABCDEFG");
    };
    return std::all_of(pieces.begin() + 1, pieces.end(), starts_with_digit);
}

/// True if the pluses look like borders: they part single cells, or groups of equal length.
bool pluses_cut_evenly(std::string_view text) {
    if (!contains(text, "+")) return false;
    const Words pieces = split_fields(text, "+");
    const auto is_cell = [](std::string_view piece) {
        return number_of(trim(piece)).value_or(max_size + 1) <= max_size;
    };
    if (pieces.size() > standard_size && std::ranges::all_of(pieces, is_cell)) return true;
    const std::size_t first = count_cells(pieces.front());
    return std::ranges::all_of(pieces, [&](std::string_view piece) { return count_cells(piece) == first; });
}

bool has_players_digits(std::string_view text) {
    return pluses_precede_digits(text) && !pluses_cut_evenly(text);
}

}  // namespace

std::string blank_players_digits(std::string_view cells) {
    std::string clues;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const bool players_digit = cells[i] == '+';
        clues += players_digit ? '.' : cells[i];
        if (players_digit) ++i;
    }
    return clues;
}

std::optional<std::string> without_players_digits(std::string_view text) {
    if (!has_players_digits(text)) return std::nullopt;
    return blank_players_digits(text);
}

void resolve_pluses(Rows& rows) {
    if (std::ranges::none_of(rows, has_players_digits, &Row::text)) return;
    const std::size_t bordered = count_where(rows, [](const Row& row) { return pluses_cut_evenly(row.text); });
    const bool are_borders = 2 * bordered > rows.size();
    for (Row& row : rows) {
        if (!pluses_precede_digits(row.text) || row.candidates || pluses_cut_evenly(row.text) == are_borders) continue;
        std::string text = are_borders ? row.text : blank_players_digits(row.text);
        std::ranges::replace(text, '+', ' ');
        row.cells = read_row(text, row.line).cells;
    }
}

}  // namespace sudoku::formats
