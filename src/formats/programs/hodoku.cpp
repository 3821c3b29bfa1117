// A line of HoDoKu's library: `:technique:candidates:grid:deleted candidates:...`.
#include "formats/cells.hpp"
#include "formats/format_table.hpp"
#include "formats/free_form/players_digits.hpp"
#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

/// `+5` is a digit that the player has placed, and `524` among the `deleted` takes 5 from r2c4.
std::vector<Mark> hodoku_marks(std::string_view cells, std::string_view deleted) {
    std::vector<Mark> marks;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Digit entered = cells[i] == '+' ? number_of(cells.substr(++i, 1)).value_or(blank) : blank;
        marks.push_back({entered, DigitSet::first(standard_size)});
    }
    for (const std::string_view word : split_words(deleted, " ")) {
        if (word.size() != 3 || !has_only(word, "123456789") || marks.size() != standard_cells) continue;
        marks[Ruleset::standard().layout().cell(word[1] - '1', word[2] - '1')].candidates.erase(word[0] - '0');
    }
    return marks;
}

}  // namespace

Entries read_hodoku(const Source& source) {
    constexpr std::size_t technique = 1;
    constexpr std::size_t grid = 3;
    if (!source.text.starts_with(':')) return {};
    const Words fields = split_fields(source.text, ":");
    if (fields.size() <= grid + 1 || !is_number(fields[technique].substr(0, 1))) return {};
    if (fields[grid].size() < shortest_damaged_puzzle) return {};
    Entry entry = read_cells(one_cell_a_character(blank_players_digits(fields[grid])), source.line);
    keep_marks(entry, hodoku_marks(fields[grid], fields[grid + 1]));
    return {entry};
}

}  // namespace sudoku::formats
