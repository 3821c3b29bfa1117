#pragma once

#include <string_view>

#include "formats/cells.hpp"

/// Simple Sudoku draws its clues as a free-form grid, and adds the player's progress.
namespace sudoku::formats {

/// A line below a saved grid: `I024` enters a digit, and `E05002` excludes one.
bool is_simple_sudoku_move(std::string_view line);

/// The clipboard shows one puzzle as its clues, perhaps the position, and then the candidates. Only the clues stay.
void drop_simple_sudoku_progress(Entries& grids);

}  // namespace sudoku::formats
