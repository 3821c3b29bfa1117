#pragma once

#include <optional>
#include <vector>

#include "sudoku/core/grid.hpp"

/// How digits break the rules. These are facts; rules/wording.hpp words them.
namespace sudoku {

inline constexpr House no_house = -1;

struct Breach {
    enum class Kind {
        repeat,      ///< A digit stands twice in a house or a group.
        wrong_sum,   ///< The cells are full and miss their total, or have reached it with some still blank.
        wrong_pair,  ///< Two cells hold digits that may not stand together.
    };

    Kind kind = Kind::repeat;
    CellSet cells{};                     ///< All those of the house, the group, the sum or the pair.
    const Constraint* source = nullptr;  ///< Null for a row, a column or a region.
    House house = no_house;
    Candidate first{};  ///< With `second`, the two digits of a repeat or a wrong pair.
    Candidate second{};
    int total = 0;  ///< Of the digits in a wrong sum.
    int blanks = 0;

    bool operator==(const Breach&) const = default;
};

/// Two digits that cannot both stand: the repeat whose second cell comes first in reading order, or else a wrong pair.
std::optional<Breach> first_clash(const Grid& grid);
std::optional<Breach> first_wrong_sum(const Grid& grid);
/// A clash, or else a wrong sum.
std::optional<Breach> first_breach(const Grid& grid);
/// A full grid that keeps the rules is solved.
bool keeps_rules(const Grid& grid);

/// All that a digit would break, in place of whatever its cell holds: houses first, then groups, its sum and pairs.
/// A repeat is listed once for each cell that has the digit too.
std::vector<Breach> breaches_by(const Grid& grid, Candidate played);
/// Those of the digits that would spoil no sum and no pair of an empty cell.
DigitSet keeping_sums_and_pairs(const Grid& grid, Cell cell, DigitSet digits);

}  // namespace sudoku
