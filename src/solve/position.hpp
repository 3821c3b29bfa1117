#pragma once

#include <array>
#include <bit>

#include "band.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::solve {

/// A 9x9 position. `Words` is one word, or a vector with a position in each lane.
template <class Words>
struct Board {
    using Bands = std::array<Words, 3>;

    std::array<Bands, 9> open;  ///< For each digit from 0, the cells where it may stand.
    Bands decided;              ///< Cells known to have one candidate.
};

/// One lane's share of a board.
using LaneBoard = Board<band::Word>;

inline bool fits_lanes(const Grid& puzzle) {
    return puzzle.size() == 9 && puzzle.rules().is_classic();
}

inline LaneBoard starting_position(const Query& query) {
    std::array<std::array<band::Word, 3>, 10> holding{};
#pragma GCC unroll 27
    for (Cell cell = 0; cell < 27; ++cell) {
        for (int b = 0; b < 3; ++b) holding[(*query.puzzle)[27 * b + cell]][b] |= 1U << band::bit_index_of(cell);
    }
    LaneBoard position;
    for (int b = 0; b < 3; ++b) {
        position.decided[b] = band::all_cells & ~holding[blank][b];
        for (int digit = 0; digit < 9; ++digit) position.open[digit][b] = holding[blank][b] | holding[digit + 1][b];
    }
    if (query.barred_digit != blank) {
        position.open[query.barred_digit - 1][band::band_of(query.barred_cell)] &=
            ~(1U << band::bit_index_of(query.barred_cell));
    }
    return position;
}

inline void write_solution(const LaneBoard& position, Grid& solution) {
    if (!fits_lanes(solution)) solution = Grid();
    for (int digit = 0; digit < 9; ++digit) {
        for (int row = 0; row < 9; ++row) {
            solution.set(9 * row + std::countr_zero(position.open[digit][row / 3] >> row % 3 * band::row_stride),
                         digit + 1);
        }
    }
}

}  // namespace sudoku::solve
