#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/scan.hpp"
#include "row.hpp"

/// Rows of a 9x9 grid that list each cell's candidates. A lone digit becomes a clue, and the rest blanks.
namespace sudoku::formats {

/// Plain lists, as in an `.sdx` file: one row or all nine. Fills in `row` if every word is one.
bool read_candidate_lists(const Words& words, Row& row);

/// A row with the markers that forums use to explain a step: `a47`, `49*`, `3468-7`, `(25)#`.
std::optional<Row> read_marked_candidates(std::string_view text, std::size_t line);

}  // namespace sudoku::formats
