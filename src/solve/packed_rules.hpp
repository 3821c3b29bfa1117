#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "cell_bits.hpp"
#include "sudoku/core/ruleset.hpp"

namespace sudoku::solve {

inline constexpr int most_digits = max_variant_size;
inline constexpr int most_cells = most_digits * most_digits;

/// A few cells, both as a set and as a list.
struct CellList {
    /// Keeps the order of the cells that it has.
    void add(Bits more);
    std::span<const std::uint8_t> cells() const { return {list.data(), count}; }

    Bits set;
    std::array<std::uint8_t, most_digits> list{};
    std::uint8_t count = 0;
};

/// A set of digits in each lane.
using SetLanes = std::uint16_t __attribute__((vector_size(16)));
inline constexpr int sets_at_once = 8;

/// The first `added` cells, less the others, make `total`.
struct PackedSum : CellList {
    int added = 0;
    int total = 0;
    bool distinct = false;           ///< All cells are added, and see each other.
    std::array<SetLanes, 2> sets{};  ///< Those that make a distinct sum, which has twelve at most.
};

/// One cell's side of a pair.
struct PairEnd {
    const Pair* pair = nullptr;
    int side = 0;
};

/// The primitives of a variant up to 9x9, laid out for the search, with the sums that follow from the rule of 45.
struct PackedRules {
    explicit PackedRules(const Ruleset& rules);

    std::array<Bits, most_cells> peers{};
    std::vector<CellList> houses;
    std::array<HouseSet, most_cells> houses_of{};
    std::vector<PackedSum> sums;  ///< The puzzle's own come first.
    std::array<Bits, most_cells> sums_of{};
    Bits paired;                                 ///< The cells that belong to a pair.
    std::vector<std::vector<PairEnd>> pairs_of;  ///< For each cell; empty if there are no pairs at all.
    bool contradictory = false;                  ///< The sums that fill some houses do not add up to them.

private:
    void add_house(const CellSet& cells);
    void add_sum(Bits added, Bits subtracted, int total);
    void add_pair(const Pair& pair);
    void derive_sums(const Layout& layout);
    void derive_sums_of(Bits area, const Layout& layout);

    Bits summed_;  ///< The cells of the puzzle's own sums.
    std::size_t own_sum_count_ = 0;
};

}  // namespace sudoku::solve
