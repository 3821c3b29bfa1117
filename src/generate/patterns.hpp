#pragma once

#include <functional>
#include <optional>

#include "sudoku/generate/generate.hpp"
#include "sudoku/generate/random.hpp"

namespace sudoku::generate {

/// One attempt at a puzzle whose clues stand in `cells`, starting from the digits that a complete grid has there. It
/// offers each puzzle with one solution to `accepts`, which may fill in its stars.
std::optional<Puzzle> attempt_pattern(const Grid& start, const CellSet& cells,
                                      const std::function<bool(Puzzle&)>& accepts, Random& random);

}  // namespace sudoku::generate
