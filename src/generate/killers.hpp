#pragma once

#include <optional>

#include "grids.hpp"

namespace sudoku::generate {

/// A complete grid with small cages all over it, for a puzzle that also gets clues.
std::optional<Grid> with_small_cages(const Order& order, const Grid& solution, Random& random);

/// One attempt at a killer without clues that has this solution.
std::optional<Puzzle> attempt_killer(const Order& order, const Grid& solution, Random& random);

}  // namespace sudoku::generate
