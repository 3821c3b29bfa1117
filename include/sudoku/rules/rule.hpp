#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/grid.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/scene/scene.hpp"

/// What a rule is made of. Each has a file in src/rules/kinds and a row in table.hpp.
namespace sudoku::rules {

/// What a rule's constraints look like. It is all that readers, writers and the generator need to know of them.
enum class Shape {
    grid,     ///< One constraint without cells, for the whole grid.
    regions,  ///< One constraint, whose values give each cell's region.
    cage,     ///< Cells in reading order, which no other cage has, and one value.
    line,     ///< Different cells in order, from two to as many as a row has.
};

/// Adds a constraint's primitives. The layout is that of a classic grid.
using Compile = void(const Constraint& constraint, const Layout& layout, Primitives& primitives);
/// Draws all of a puzzle's constraints of one rule, in ink and paper and in styles of its own, on the grid of
/// grid_picture.hpp. They lie under the digits, but for `Layer::front`. A board that is played on shows all of them
/// over its cells, so whatever crosses the middle of a cell must be pale.
using Draw = void(std::span<const Constraint> constraints, const Ruleset& rules, scene::Scene& scene);
/// The values that make a constraint on these cells true of a solution. None if no values do.
using Propose = std::optional<std::vector<int>>(std::span<const Cell> cells, const Grid& solution);

using ConstraintPhrase = std::string(const Catalog& words, const Layout& layout, const Constraint& constraint);
using BreachPhrase = std::string(const Catalog& words, const Layout& layout, const Breach& breach);
using PairPhrase = std::string(const Catalog& words, const Layout& layout, const Pair& pair);

struct Sentences {
    Message name;       ///< `killer`.
    Message statement;  ///< What it demands beyond rows, columns and outlined areas.

    // For constraints that have cells.
    ConstraintPhrase* short_name = nullptr;   ///< `the 16 cage at r1c1`.
    ConstraintPhrase* description = nullptr;  ///< With every cell, for those who cannot see the drawing.

    BreachPhrase* breach = nullptr;  ///< For a rule with groups, sums or pairs: a clause on how one is broken.
    PairPhrase* pair = nullptr;      ///< For a rule with pairs: a sentence on what one demands.
};

/// For a rule that adds houses.
struct HouseNames {
    std::string (*name)(const Catalog& words, int index) = nullptr;  ///< `window 2`, for index 1.
    std::string_view signs{};                                        ///< One for each house, to mark its cells in text.
    Message legend{""};                                              ///< Explains those signs.
};

struct SizeRange {
    int smallest = min_size;
    int largest = max_variant_size;

    bool contains(int size) const { return size >= smallest && size <= largest; }
};

/// Its address is its identity.
struct Rule {
    std::string_view id;         ///< In flags, links and JSON.
    std::string_view part_id;    ///< What the API calls one of its houses or groups, such as `window`.
    std::string_view aliases{};  ///< Other programs' names for it, in small letters and joined by commas.
    char letter;                 ///< Starts its part of the puzzle text.
    int text_version;            ///< The first version of the puzzle text that can hold it.
    Shape shape;
    SizeRange sizes{};
    Compile* compile;
    PrimitiveKinds compiles_to;
    Draw* draw = nullptr;  ///< Null if the walls, or the statement alone, show it.
    Sentences sentences;
    HouseNames houses{};
    Propose* propose = nullptr;  ///< Null if the generator does not make such puzzles.

    /// The generator lays out regions and cages, but no lines.
    bool is_generated() const { return propose != nullptr && shape != Shape::line; }
};

/// The `Propose` of a rule without values of its own, which the generator's solution keeps from the start.
inline std::optional<std::vector<int>> propose_as_it_is(std::span<const Cell> /*cells*/, const Grid& /*solution*/) {
    return std::vector<int>();
}

}  // namespace sudoku::rules
