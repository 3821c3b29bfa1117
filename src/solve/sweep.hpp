#pragma once

#include <array>

#include "position.hpp"
#include "trio.hpp"

namespace sudoku::solve {

/// What a sweep learnt. `broken` and `progress` are nonzero in the lanes where they hold.
template <class Words>
struct Findings {
    Words broken;
    Words progress;      ///< Another cell was decided.
    Bands<Words> pairs;  ///< Cells with two candidates.
};

/// Locked candidates, for one digit: it pairs each band's rows with its boxes, and each stack's columns with its boxes.
template <class Words>
void lock_candidates(Bands<Words>& cells) {
    using namespace band;
    const Words box_rows = pairable<boxes>(stack_shadows<columns>(cells));
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) cells[b] = cells[b] & cells_over_shadow<columns>(box_rows, b);
    const Words box_columns = pairable<columns>(stack_shadows<rows>(cells));
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) cells[b] = cells[b] & cells_over_shadow<rows>(box_columns, b);
}

/// Narrows the places of three digits from `digit` on, which stay out of the cells `taken` by others.
template <class Words>
void narrow_three_digits(Board<Words>& board, int digit, const Bands<Words>& taken,
                         std::array<Bands<Words>, 9>& placed) {
    using namespace band;
    using Three = Trio<Words>;
    auto& open = board.open;
    Bands<Three> cells;
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
        const Three places = Three{open[digit][b], open[digit + 1][b], open[digit + 2][b]} & Three::of(~taken[b]);
        const Three decided = Three::of(board.decided[b]);
        // A cell decided for a digit clears the rest of its row.
        cells[b] = places & (decided | ~rows_holding(places & decided));
    }
    lock_candidates(cells);
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
        cells[b].store(open[digit][b], open[digit + 1][b], open[digit + 2][b]);
        alone_in_row(cells[b]).store(placed[digit][b], placed[digit + 1][b], placed[digit + 2][b]);
    }
}

/// Applies every rule once to every lane, without a branch.
template <class Words>
Findings<Words> sweep(Board<Words>& board) {
    using namespace band;
    Findings<Words> findings{};
    std::array<Bands<Words>, 9> placed;
    Bands<Words> taken{};

#pragma GCC unroll 1
    for (int digit = 0; digit < 9; digit += 3) {
        narrow_three_digits(board, digit, taken, placed);
#pragma GCC unroll 3
        for (int b = 0; b < 3; ++b) taken[b] |= placed[digit][b] | placed[digit + 1][b] | placed[digit + 2][b];
        // A digit that cannot be paired in any one band has by now lost its cells in all three.
        // Subtracting one sets the highest bit of an empty word alone.
        const auto& open = board.open;
        findings.broken |= ((open[digit][0] - 1) | (open[digit + 1][0] - 1) | (open[digit + 2][0] - 1)) >> highest_bit;
    }

    // Placed cells leave the other digits, and each cell's candidates are counted.
#pragma GCC unroll 3
    for (int b = 0; b < 3; ++b) {
        Words once{};
        Words twice{};
        Words thrice{};
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; ++digit) {
            const Words cells = (board.open[digit][b] & ~taken[b]) | placed[digit][b];
            board.open[digit][b] = cells;
            thrice |= twice & cells;
            twice |= once & cells;
            once |= cells;
        }
        const Words decided = once & ~twice;
        // An empty cell, or two cells of a row that were decided for the same digit.
        findings.broken |= (once ^ all_cells) | (board.decided[b] & ~taken[b]);
        findings.progress |= decided ^ board.decided[b];
        findings.pairs[b] = twice & ~thrice;
        board.decided[b] = decided;
    }
    return findings;
}

}  // namespace sudoku::solve
