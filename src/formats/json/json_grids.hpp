#pragma once

#include <optional>

#include "formats/format_table.hpp"
#include "json_value.hpp"

/// The shapes that a grid takes in JSON.
namespace sudoku::formats {

/// Reads an array of cells, of rows, or of clues with their places. `size` is what the object around it says.
/// Gives nothing for any other array.
Entries read_json_grid(const JsonValue& array, std::optional<int> size);

/// The cells of a flat array, or of an array of rows, whatever their number.
Cells every_cell_in(const JsonValue& array);

}  // namespace sudoku::formats
