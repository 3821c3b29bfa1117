#pragma once

#include "packed_rules.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::solve {

inline bool fits_variant_solver(const Ruleset& rules) {
    return !rules.is_classic() && rules.size() <= most_digits;
}

/// The packed rules must be the puzzle's, and the kernel what `kernel_for` gives.
Answer solve_variant(const Query& query, const PackedRules& packed, const Options& options);

}  // namespace sudoku::solve
