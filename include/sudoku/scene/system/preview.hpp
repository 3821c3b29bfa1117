#pragma once

#include <string>

#include "sudoku/scene/scene.hpp"

/// Puzzles as pixels, for the sites and messengers that show no SVG.
namespace sudoku::scene {

/// A grey PNG with the puzzle in its middle, so that a square cut from it still shows the whole grid.
std::string preview_png(const Scene& puzzle, int width, int height);

}  // namespace sudoku::scene
