#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "packed_rules.hpp"

/// Which candidates of some cells can take part in a sum. The number of cells is a constant, so that no loop costs a
/// mispredicted branch.
namespace sudoku::solve {

inline SetLanes where_empty(SetLanes sets) {
    return std::bit_cast<SetLanes>(sets == 0);
}

inline SetLanes without_lowest(SetLanes sets) {
    return sets & (sets - 1);
}

inline DigitSet union_of_lanes(SetLanes sets) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(sets);
    std::uint64_t bits = halves[0] | halves[1];
    bits |= bits >> 32U;
    return DigitSet::from_bits(bits | bits >> 16U);
}

/// Narrows the candidates of a distinct sum's cells, which come out empty if there is no way, and gives the digits that
/// they must hold. Each lane tries one set of digits, with a round of naked and hidden singles among the cells.
template <std::size_t Count>
DigitSet filter_distinct(std::array<DigitSet, Count>& cells, const PackedSum& sum) {
    // Only four or five digits have more sets of one sum than a vector has lanes.
    constexpr std::size_t vectors = Count == 4 || Count == 5 ? 2 : 1;
    std::array<SetLanes, Count> allowed{};
    SetLanes dispensable{};
    for (const SetLanes sets : std::span<const SetLanes, vectors>(sum.sets.data(), vectors)) {
        std::array<SetLanes, Count> options{};
        SetLanes once{};
        SetLanes twice{};
        SetLanes taken{};
        SetLanes faults{};
        for (std::size_t i = 0; i < Count; ++i) {
            options[i] = sets & cells[i].bits();
            twice |= once & options[i];
            once |= options[i];
            const SetLanes sole = options[i] & where_empty(without_lowest(options[i]));
            faults |= taken & sole;
            taken |= sole;
        }
        SetLanes covered{};
        for (SetLanes& each : options) {
            each &= ~taken | where_empty(without_lowest(each));
            const SetLanes hidden = each & ~twice;
            each = hidden | (each & where_empty(hidden));
            faults |= where_empty(each) | without_lowest(hidden);
            covered |= each;
        }
        const SetLanes fits = where_empty(faults | (covered ^ sets));
        for (std::size_t i = 0; i < Count; ++i) allowed[i] |= options[i] & fits;
        dispensable |= ~sets & fits;
    }
    for (std::size_t i = 0; i < Count; ++i) cells[i] = union_of_lanes(allowed[i]);
    return DigitSet::first(most_digits) - union_of_lanes(dispensable);
}

/// Narrows those of any sum to the range that the other cells leave. False if the total is out of reach.
template <std::size_t Count>
bool filter_range(std::array<DigitSet, Count>& cells, const PackedSum& sum) {
    int above_least = sum.total;
    int below_most = -sum.total;
    for (int i = 0; i < int{Count}; ++i) {
        above_least -= i < sum.added ? cells[i].front() : -cells[i].back();
        below_most += i < sum.added ? cells[i].back() : -cells[i].front();
    }
    if (above_least < 0 || below_most < 0) return false;
    for (int i = 0; i < int{Count}; ++i) {
        const int highest = cells[i].front() + (i < sum.added ? above_least : below_most);
        const int lowest = cells[i].back() - (i < sum.added ? below_most : above_least);
        cells[i] &= DigitSet::first(std::min(highest, most_digits)) - DigitSet::first(std::max(lowest - 1, 0));
    }
    return true;
}

}  // namespace sudoku::solve
