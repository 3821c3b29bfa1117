#pragma once

#include <string>

#include "sudoku/generate/generate.hpp"

namespace sudoku::text {

/// Why an order cannot be met, and what can be had instead.
std::string describe(const generate::Order& order, generate::Obstacle obstacle);

}  // namespace sudoku::text
