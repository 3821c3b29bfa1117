#include "placed_clues.hpp"

#include <set>
#include <utility>

#include "formats/free_form/row_cells.hpp"
#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

std::optional<PlacedClue> triple_in(const Row& row) {
    const Words words = split_words(row.text, cell_separators);
    if (words.size() != 3 || std::ranges::any_of(row.cells, &CellText::empty)) return std::nullopt;
    const std::array numbers = {number_of(words[0]), number_of(words[1]), number_of(words[2])};
    // `530 070 000` is a row.
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!numbers[i] || *numbers[i] > max_size || words[i] != std::to_string(*numbers[i])) return std::nullopt;
    }
    return PlacedClue{*numbers[0], *numbers[1], *numbers[2]};
}

bool repeats_a_place(std::span<const PlacedClue> clues) {
    std::set<std::pair<int, int>> places;
    for (const PlacedClue& clue : clues) places.emplace(clue.row, clue.column);
    return places.size() < clues.size();
}

}  // namespace

Entry read_placed_clues(std::span<const PlacedClue> clues, std::optional<int> size, std::size_t line) {
    int lowest = max_size;
    int highest = 0;
    for (const PlacedClue& clue : clues) {
        lowest = std::min({lowest, clue.row, clue.column});
        highest = std::max({highest, clue.row, clue.column});
    }
    if (size && Ruleset::of_size(*size) == nullptr)
        return failure(line, {Problem::Kind::other_size, static_cast<std::size_t>(*size)});
    // Places count from 0 if any is 0, and from 1 if one is as high as the side. Otherwise it could be either.
    const int first = lowest == 0 ? 0 : 1;
    const int span = std::min(highest, max_size + 1) - first + 1;
    const int side = size.value_or(span);
    const bool first_is_known = lowest == 0 || highest == side;
    if (Ruleset::of_size(side) == nullptr || span > side || !first_is_known || repeats_a_place(clues))
        return failure(line, {Problem::Kind::ambiguous_places});

    Cells cells(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    for (const PlacedClue& clue : clues) {
        if (clue.digit == blank) continue;
        cells[(clue.row - first) * side + clue.column - first] = CellText(std::to_string(clue.digit));
    }
    Entry entry = read_cells(cells, line);
    entry.note = Note::none;
    return entry;
}

std::optional<Entry> read_triples(std::span<const Row> rows) {
    // A number above the list gives the size or counts the clues.
    if (number_of(trim(rows.front().text))) rows = rows.subspan(1);
    // No puzzle with one solution has fewer clues.
    if (rows.size() < smallest_size) return std::nullopt;
    std::vector<PlacedClue> clues;
    for (const Row& row : rows) {
        const std::optional<PlacedClue> clue = triple_in(row);
        if (!clue) return std::nullopt;
        clues.push_back(*clue);
    }
    // Rows that have lost cells would have blanks at their end; a list has them only if it lists every cell.
    const bool has_blanks = std::ranges::count(clues, blank, &PlacedClue::digit) > 0;
    if (has_blanks && (!is_puzzle_length(clues.size()) || repeats_a_place(clues))) return std::nullopt;

    Entry entry = read_placed_clues(clues, std::nullopt, rows.front().line);
    if (!entry.problem) entry.note = Note::triples_assumed;
    return entry;
}

}  // namespace sudoku::formats
