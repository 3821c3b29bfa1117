#pragma once

#include "sudoku/formats/entry.hpp"
#include "sudoku/rules/kind.hpp"

namespace sudoku::formats {

/// Adds the rules that hold for a whole grid. Any others the puzzle must have already, or the entry becomes a problem.
Entry with_rules(Entry entry, rules::Kind kind);

}  // namespace sudoku::formats
