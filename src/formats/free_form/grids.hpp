#pragma once

#include "row.hpp"

namespace sudoku::formats {

/// Makes puzzles of a run of rows. Rows that do not add up to whole grids give a problem: a missing row must never be
/// made up from the next grid.
Entries read_grids(Rows rows);

}  // namespace sudoku::formats
