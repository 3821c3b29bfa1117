#pragma once

#include <cstddef>

namespace sudoku::formats {

/// A shorter run of digits is an id or a timestamp. A longer one is a 6x6 puzzle or more, perhaps with cells missing.
inline constexpr std::size_t shortest_damaged_puzzle = 30;

}  // namespace sudoku::formats
