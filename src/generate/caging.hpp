#pragma once

#include <array>
#include <cstdint>

#include "grids.hpp"

namespace sudoku::generate {

/// Cuts a complete grid into cages of two to five cells, in a pattern that has a symmetry.
class Caging {
public:
    enum class Sums {
        any,
        few_sets,  ///< Those with few sets of digits are preferred, as in a newspaper's gentle killer.
    };

    /// No cell has a cage yet. The solution must outlive it.
    Caging(const Grid& solution, Symmetry symmetry, Sums sums);

    /// Dissolves the cages of some cells and of their images, and grows new ones there. Each of three further cells
    /// joins a pair with a chance of `growth` percent. False, and no change, if a cell was left alone.
    bool regrow(const CellSet& cells, int growth, Random& random);

    /// The solution with these cages, as constraints of a rule that has that shape.
    Grid caged_solution(const rules::Rule& rule) const;

private:
    static constexpr int most_cells = max_variant_size * max_variant_size;

    struct Parts {
        std::array<std::uint8_t, most_cells> leader{};  ///< One cell stands for each cage.
        std::array<DigitSet, most_cells> digits{};      ///< By leader. They differ, so they also count the cells.
    };

    int size_at(Cell cell) const { return parts_.digits[parts_.leader[cell]].size(); }
    CellSet cage_at(Cell cell) const;
    CellSet dissolve(const CellSet& cells);
    bool has_twin(Cell first, Cell second) const;
    bool join(Cell first, Cell second);
    std::size_t sets_if_joined(Cell first, Cell second) const;
    bool extend(Cell cell, int largest_neighbour, Random& random);

    const Grid* solution_;
    Symmetry symmetry_;
    Sums sums_;
    Parts parts_;
};

}  // namespace sudoku::generate
