#pragma once

#include <array>

#include "sudoku/core/grid.hpp"
#include "sudoku/logic/step.hpp"

namespace sudoku::logic {

/// Where candidates have gone.
struct Changes {
    CellSet cells{};
    DigitSet digits{};
    HouseSet houses{};

    Changes& operator|=(const Changes& other) {
        cells |= other.cells;
        digits |= other.digits;
        houses |= other.houses;
        return *this;
    }
};

/// Digits and candidates, indexed by cell, by digit and by house.
class Position {
public:
    /// Every blank cell gets the digits that none of its peers holds.
    explicit Position(const Grid& grid);
    /// The same, where only the digits of `puzzle` are clues.
    Position(const Grid& grid, const Grid& puzzle);

    const Grid& grid() const { return grid_; }
    const Ruleset& rules() const { return grid_.rules(); }
    const Layout& layout() const { return grid_.layout(); }
    bool solved() const { return open_cells_.empty(); }

    /// Empty for a filled cell.
    DigitSet candidates(Cell cell) const { return candidates_[cell]; }
    bool has(Candidate candidate) const { return candidates_[candidate.cell].contains(candidate.digit); }
    const CellSet& open_cells() const { return open_cells_; }
    /// The filled cells that are no clues.
    const CellSet& solved_cells() const { return solved_cells_; }
    const CellSet& cells_with(Digit digit) const { return cells_with_[digit]; }
    Places places(House house, Digit digit) const { return places_[house][digit]; }
    Places open_places(House house) const { return open_places_[house]; }
    DigitSet missing_digits(House house) const { return missing_[house]; }

    void place(Candidate candidate);
    /// Does nothing if the candidate is already gone.
    void remove(Candidate candidate);
    void apply(const Step& step);
    /// Places every naked and hidden single, and those that follow.
    void place_singles();
    /// Since the last call.
    Changes take_changes();

private:
    Grid grid_;
    CellSet open_cells_;
    CellSet solved_cells_;
    CellSet changed_cells_;
    DigitSet changed_digits_;
    std::array<DigitSet, max_cells> candidates_{};
    std::array<CellSet, max_size + 1> cells_with_{};
    std::array<std::array<Places, max_size + 1>, max_houses> places_{};
    std::array<Places, max_houses> open_places_{};
    std::array<DigitSet, max_houses> missing_{};
};

}  // namespace sudoku::logic
