#pragma once

#include <cstddef>
#include <optional>

#include "row.hpp"

/// Repairs to a run of free-form rows that leave only the grid's own cells.
namespace sudoku::formats {

/// Reads the grids whose blanks are spaces, by the columns in which their digits line up. Other lines of spaces become
/// the empty lines that they look like.
void fill_spaced_rows(Rows& rows);

/// The commonest number of cells in a row that has any.
std::size_t usual_width(const Rows& rows);

/// Removes a last row or column that sums up the others.
void strip_totals(Rows& rows);

/// Removes a heading of column numbers and a column of row numbers.
void strip_labels(Rows& rows);

/// Gives back the trailing blanks of a spreadsheet that an editor cut. True if there were any.
bool pad_short_rows(Rows& rows);

/// Removes the empty columns around a grid in a spreadsheet.
std::optional<Problem> strip_empty_columns(Rows& rows);

/// Decides whether vacant rows are rows of the grid.
std::optional<Problem> resolve_vacant_rows(Rows& rows);

}  // namespace sudoku::formats
