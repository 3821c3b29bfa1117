#pragma once

#include <string>
#include <vector>

#include "sudoku/core/ruleset.hpp"
#include "sudoku/play/view.hpp"

namespace sudoku::cli {

/// With region lines, and row and column numbers from 0. In colour, clues are bold, entries blue and clashes red.
std::string terminal_grid(const play::BoardView& board, bool colour);

/// What the signs of a variant in that grid mean. Empty for a classic one.
std::vector<std::string> terminal_legend(const Ruleset& rules);

}  // namespace sudoku::cli
