#pragma once

#include "row.hpp"

namespace sudoku::formats {

/// Reads the grids whose blanks are spaces, by the columns in which their digits line up. Other lines of spaces become
/// the empty lines that they look like.
void fill_spaced_rows(Rows& rows);

}  // namespace sudoku::formats
