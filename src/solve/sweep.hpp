#pragma once

#include <array>

#include "position.hpp"

namespace sudoku::solve {

/// What a sweep learnt. `broken` and `progress` are nonzero in the lanes where they hold.
template <class Words>
struct Findings {
    Words broken;
    Words progress;              ///< Another cell was decided.
    std::array<Words, 3> pairs;  ///< Cells with two candidates.
};

/// Locked candidates, for one digit: it pairs each band's rows with its boxes, and each stack's columns with its boxes.
template <class Words>
void lock_candidates(std::array<Words, 3>& cells) {
    using namespace band;
    const Words box_rows = pairable<boxes>(stack_shadows<columns>(cells));
    for (int b = 0; b < 3; ++b) cells[b] &= cells_over_shadow<columns>(box_rows, b);
    const Words box_columns = pairable<columns>(stack_shadows<rows>(cells));
    for (int b = 0; b < 3; ++b) cells[b] &= cells_over_shadow<rows>(box_columns, b);
}

/// Applies every rule once to every lane, without a branch.
template <class Words>
Findings<Words> sweep(Board<Words>& board) {
    using namespace band;
    Findings<Words> findings{};
    std::array<std::array<Words, 3>, 9> placed;
    std::array<Words, 3> taken{};

    for (int digit = 0; digit < 9; ++digit) {
        std::array<Words, 3> cells;
        for (int b = 0; b < 3; ++b) {
            const Words open = board.open[digit][b] & ~taken[b];
            // A cell decided for this digit clears the rest of its row.
            cells[b] = open & (board.decided[b] | ~rows_holding(open & board.decided[b]));
        }
        lock_candidates(cells);
        for (int b = 0; b < 3; ++b) {
            board.open[digit][b] = cells[b];
            placed[digit][b] = alone_in_row(cells[b]);
            taken[b] |= placed[digit][b];
        }
        // A digit that cannot be paired in any one band has by now lost its cells in all three.
        findings.broken |= cells[0] == 0;
    }

    // Placed cells leave the other digits, and each cell's candidates are counted.
    for (int b = 0; b < 3; ++b) {
        Words once{};
        Words twice{};
        Words thrice{};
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
