#pragma once

#include <vector>

#include "layout.hpp"

namespace sudoku::formats {

/// Makes puzzles of the rows between two titles. Rows that do not add up to whole grids give a problem: a missing
/// row must never be made up from the next grid.
std::vector<Entry> read_table(const Rows& rows);

/// True for a row such as `12` or `1.`, which numbers the puzzle below it.
bool is_stub(const Row& row);

}  // namespace sudoku::formats
