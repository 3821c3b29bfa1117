#pragma once

#include <array>
#include <bit>

#include "band.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::solve {

/// A set of cells of a 9x9 grid: one word for each band. `Words` is one word, or a vector with a word in each lane.
template <class Words>
using Bands = std::array<Words, 3>;

/// A 9x9 position, or one in each lane.
template <class Words>
struct Board {
    std::array<Bands<Words>, 9> open;  ///< For each digit from 0, the cells where it may stand.
    Bands<Words> decided;              ///< Cells known to have one candidate.
};

/// One lane's share of a board.
using LaneBoard = Board<band::Word>;

inline bool fits_lanes(const Grid& puzzle) {
    return puzzle.size() == 9 && puzzle.rules().is_classic();
}

inline LaneBoard starting_position(const Query& query) {
    std::array<Bands<band::Word>, 10> holding{};  // The cells that hold a blank, a 1, and so on.
#pragma GCC unroll 27
    for (Cell cell = 0; cell < band::cell_count; ++cell) {
        for (int b = 0; b < 3; ++b) {
            const Digit clue = (*query.puzzle)[band::cell_count * b + cell];
            holding[clue][b] |= 1U << band::bit_index_of(cell);
        }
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
            const band::Word from_row_on = position.open[digit][row / 3] >> (row % 3 * band::row_stride);
            solution.set(9 * row + std::countr_zero(from_row_on), digit + 1);
        }
    }
}

}  // namespace sudoku::solve
