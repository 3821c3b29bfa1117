#pragma once

#include <string>

#include "sudoku/game/game.hpp"

namespace sudoku::cli {

/// With region lines, and row and column numbers from 0. In colour, clues are bold, entries blue and clashes red.
std::string terminal_grid(const game::Game& game, bool colour);

}  // namespace sudoku::cli
