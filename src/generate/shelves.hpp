#pragma once

#include "sudoku/generate/bank.hpp"

namespace sudoku::generate {

/// Reads a bank file, which must outlive the result: a line `= SIZE STARS-OR-TECHNIQUE` before each shelf, then one
/// puzzle a line, with `a` to `z` for runs of 1 to 26 blanks.
std::vector<Shelf> read_shelves(std::string_view text);

}  // namespace sudoku::generate
