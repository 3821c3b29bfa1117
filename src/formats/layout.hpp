#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "row.hpp"

/// Repairs to a run of rows that leave only the grid's own cells.
namespace sudoku::formats {

using Rows = std::vector<Row>;

/// The commonest number of cells in a row that has any.
std::size_t usual_width(const Rows& rows);

/// Removes a heading of column numbers and a column of row numbers.
void strip_labels(Rows& rows);

/// Evens out spreadsheet rows: empty margins go, and trailing blanks that an editor cut come back.
/// Returns a problem, or else sets `padded`.
std::optional<Problem> fit_columns(Rows& rows, bool& padded);

/// Decides whether vacant rows are rows of the grid.
std::optional<Problem> settle_vacant_rows(Rows& rows);

/// Reads rows whose blanks are spaces, by the columns in which their digits line up.
void align_spaced_rows(Rows& rows);

}  // namespace sudoku::formats
