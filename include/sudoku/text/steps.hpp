#pragma once

#include <string>

#include "sudoku/core/shape.hpp"
#include "sudoku/logic/step.hpp"

namespace sudoku::text {

/// A nudge that gives nothing away: `Look at the 4s in subgrid 2.`
std::string where_to_look(const Shape& shape, const logic::Step& step);
/// The reasoning, ending with the conclusion.
std::string describe(const Shape& shape, const logic::Step& step);
/// `r1c3 is 4`, or `r2c5 and r2c6 cannot be 7`.
std::string conclusion(const Shape& shape, const logic::Step& step);

}  // namespace sudoku::text
