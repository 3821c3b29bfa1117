#pragma once

#include <chrono>

#include "sudoku/core/grid.hpp"

namespace sudoku::generate {

/// A date's 9x9 puzzle of 1 to 5 stars. It depends on neither generator nor rater, so no release can change it.
Grid daily_puzzle(std::chrono::year_month_day date, int stars);

}  // namespace sudoku::generate
