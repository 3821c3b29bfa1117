#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "formats/cells.hpp"

namespace sudoku::formats {

bool is_full_grid(const Entry& entry);

/// True if `later` has every one of the `clues`.
bool keeps_clues(std::span<const std::uint8_t> clues, const Grid& later);

/// Full grids on the same line as a puzzle are its solution.
void drop_solutions_beside_puzzles(Entries& entries);

/// Passes entries on, except a solution: a full grid that a title announced, or that completes the puzzle before it.
class SolutionFilter {
public:
    /// Appends what is no solution.
    void add(Entries found, Entries& entries);
    /// For a 9x9 puzzle with blanks that did not go through `add`.
    void note_standard_puzzle(const Grid& puzzle) {
        std::memcpy(last_digits_.data(), puzzle.digits().data(), standard_cells);
        last_cell_count_ = standard_cells;
        any_entry_ = true;
    }

    void set_announced(bool announced) { announced_ = announced; }
    bool announced() const { return announced_; }

private:
    bool admit(const Entry& entry);
    bool solves_last_puzzle(const Grid& full) const;

    std::array<std::uint8_t, max_cells> last_digits_{};
    std::size_t last_cell_count_ = 0;
    bool announced_ = false;
    bool any_entry_ = false;
};

}  // namespace sudoku::formats
