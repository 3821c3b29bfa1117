#pragma once

#include <span>

#include "sudoku/core/sets.hpp"

namespace sudoku {

constexpr int sum_of(DigitSet digits) {
    int sum = 0;
    for (const Digit digit : digits) sum += digit;
    return sum;
}

/// Every set of `count` digits from 1 to `size` that adds up to `sum`, in the order 129, 138, 147, 156, 237.
/// Any numbers may be asked for. The span stays valid until the program ends.
std::span<const DigitSet> sets_with_sum(int size, int count, int sum);

}  // namespace sudoku
