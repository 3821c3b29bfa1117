#pragma once

#include <array>

#include "sudoku/core/grid.hpp"
#include "sudoku/logic/step.hpp"

namespace sudoku::logic {

/// Digits and candidates, indexed by cell, by digit and by unit.
class Position {
public:
    /// Every blank cell gets the digits that none of its peers holds.
    explicit Position(const Grid& grid);

    const Grid& grid() const { return grid_; }
    const Shape& shape() const { return grid_.shape(); }
    bool solved() const { return open_cells_.empty(); }

    /// Empty for a filled cell.
    DigitSet candidates(Cell cell) const { return candidates_[cell]; }
    bool has(Candidate candidate) const { return candidates_[candidate.cell].contains(candidate.digit); }
    const CellSet& open_cells() const { return open_cells_; }
    const CellSet& cells_with(Digit digit) const { return cells_with_[digit]; }
    Places places(Unit unit, Digit digit) const { return places_[unit][digit]; }
    Places open_places(Unit unit) const { return open_places_[unit]; }
    DigitSet missing_digits(Unit unit) const { return missing_[unit]; }

    void place(Candidate candidate);
    /// Does nothing if the candidate is already gone.
    void remove(Candidate candidate);
    void apply(const Step& step);

private:
    std::array<int, 3> places_of(Cell cell) const;

    Grid grid_;
    CellSet open_cells_;
    std::array<DigitSet, max_cells> candidates_{};
    std::array<CellSet, max_size + 1> cells_with_{};
    std::array<std::array<Places, max_size + 1>, max_units> places_{};
    std::array<Places, max_units> open_places_{};
    std::array<DigitSet, max_units> missing_{};
};

}  // namespace sudoku::logic
