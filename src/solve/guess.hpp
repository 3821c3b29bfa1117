#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "position.hpp"

namespace sudoku::solve {

struct Guess {
    int digit;  ///< From 0.
    int band;
    band::Word cell;
};

/// Bands 0 and 1 side by side, and band 2.
struct WideSet {
    std::uint64_t low;
    std::uint64_t high;
};

constexpr WideSet widen(const std::array<band::Word, 3>& bands) {
    return {bands[0] | std::uint64_t{bands[1]} << 32U, bands[2]};
}

/// Indexed by 32 times the band, plus the bit.
inline constexpr auto peer_table = [] {
    std::array<WideSet, 96> table{};
    for (Cell cell = 0; cell < 81; ++cell) {
        std::array<band::Word, 3> peers{};
        for (Cell other = 0; other < 81; ++other) {
            const bool same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
            if (same_box || cell / 9 == other / 9 || cell % 9 == other % 9)
                peers[band::band_of(other)] |= 1U << band::bit_index_of(other);
        }
        table[32 * band::band_of(cell) + band::bit_index_of(cell)] = widen(peers);
    }
    return table;
}();

/// For a position without a cell of two candidates: those with three, or else every undecided cell.
inline LaneBoard::Bands next_best_cells(const LaneBoard& position) {
    LaneBoard::Bands triples{};
    LaneBoard::Bands undecided{};
    for (int b = 0; b < 3; ++b) {
        std::array<band::Word, 4> more_than{};
        for (const auto& open : position.open) {
            for (int count = 3; count > 0; --count) more_than[count] |= more_than[count - 1] & open[b];
            more_than[0] |= open[b];
        }
        triples[b] = more_than[2] & ~more_than[3];
        undecided[b] = more_than[1];
    }
    return (triples[0] | triples[1] | triples[2]) != 0 ? triples : undecided;
}

/// The lowest digit of the two-candidate cell with the most undecided peers, where either outcome does most.
inline Guess choose_guess(const LaneBoard& position, const LaneBoard::Bands& pairs) {
    const WideSet choices = widen((pairs[0] | pairs[1] | pairs[2]) != 0 ? pairs : next_best_cells(position));
    const WideSet decided = widen(position.decided);
    // The score and the cell in one number, so that keeping the best takes no branch.
    constexpr int cell_range = 128;
    int best = 0;
    const auto weigh = [&](int index) {
        const WideSet& peers = peer_table[index];
        const int score = std::popcount(peers.low & ~decided.low) + std::popcount(peers.high & ~decided.high);
        best = std::max(best, score * cell_range + index);
    };
    for (const int index : WordSet<std::uint64_t, 0>::from_bits(choices.low)) weigh(index);
    for (const int index : WordSet<std::uint64_t, 64>::from_bits(choices.high)) weigh(index);

    const int b = best % cell_range / 32;
    const int bit = best % 32;
    unsigned digits = 0;
    for (int digit = 0; digit < 9; ++digit) digits |= (position.open[digit][b] >> bit & 1U) << digit;
    return {std::countr_zero(digits), b, 1U << bit};
}

}  // namespace sudoku::solve
