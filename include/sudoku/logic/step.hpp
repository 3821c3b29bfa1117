#pragma once

#include <optional>
#include <vector>

#include "sudoku/core/sets.hpp"
#include "sudoku/logic/technique.hpp"

namespace sudoku::logic {

/// One conclusion in a chain: a candidate is true, or it is false.
struct Link {
    Candidate candidate{};
    bool holds = false;
    /// Indexes of the earlier links that it follows from; none for the assumption. A false candidate follows from one
    /// true rival, and a true one from its rivals being false.
    std::vector<int> causes{};
    std::optional<Unit> unit{};  ///< Where they are rivals; none for within the cell.
};

/// Links in order, from the assumption on.
using Chain = std::vector<Link>;

/// How a uniqueness pattern is broken.
enum class Escape {
    none,
    one_cell,      ///< Type 1: only one cell has extra candidates.
    one_digit,     ///< Type 2: the extra candidates are all one digit.
    subset,        ///< Type 3: they form a naked subset with other cells.
    locked_digit,  ///< Type 4: a digit must stand in one of the two cells that have them.
};

/// One deduction and its evidence. docs/techniques.md says what the evidence is for each family.
struct Step {
    Technique technique = Technique::last_cell;
    Rating rating = 0;
    std::vector<Candidate> placements{};
    std::vector<Candidate> eliminations{};

    DigitSet digits{};              ///< Those of the pattern.
    CellSet cells{};                ///< Those of the pattern.
    std::vector<Unit> units{};      ///< Where the pattern lies.
    std::vector<Unit> covers{};     ///< Where it takes effect, or what joins its parts.
    std::vector<CellSet> groups{};  ///< Its parts, in order.
    DigitSet key_digits{};
    Escape escape = Escape::none;
    std::vector<Chain> chains{};
};

}  // namespace sudoku::logic
