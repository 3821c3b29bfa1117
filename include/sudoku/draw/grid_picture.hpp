#pragma once

#include "sudoku/core/grid.hpp"
#include "sudoku/html/writer.hpp"

/// Grids as vector drawings.
namespace sudoku::draw {

/// A cell's side, and the margin around a grid, in drawing units.
inline constexpr int cell_side = 60;
inline constexpr int margin = 4;

constexpr int picture_side(int size) {
    return size * cell_side + 2 * margin;
}

/// The lines and the clues, from (0, 0), in the current colour. They need no style sheet, and print without
/// backgrounds.
void write_grid(html::Writer& out, const Grid& puzzle);

/// A whole `svg` element, with a solution's other digits in lighter type.
void write_picture(html::Writer& out, const Grid& puzzle, const Grid* solution = nullptr);

}  // namespace sudoku::draw
