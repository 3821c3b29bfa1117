#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sudoku/core/result.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/rules/table.hpp"

namespace sudoku::rules {

/// The constraints of a puzzle as a reader or the generator gathers them: in any order, and not yet checked.
struct Plan {
    static Plan of(const Ruleset& rules);

    void add(const Rule& rule, std::vector<Cell> cells = {}, std::vector<int> values = {});
    /// For the shape `cage`.
    void add(const Rule& rule, const CellSet& cells, int value);
    /// In place of any that it has. Cells with equal labels form a region.
    void set_regions(std::vector<int> label_of_each_cell);
    void remove(const Rule& rule);

    int size = usual_size;
    std::vector<Constraint> constraints{};
};

inline constexpr int max_lines = 81;

/// Why a plan is no Sudoku.
struct PlanFault {
    enum class Kind {
        size,            ///< No grid has `size`.
        needs_regions,   ///< A grid of `size` has no boxes.
        rule_size,       ///< `rule` does not exist at `size`.
        outside,         ///< A constraint lacks cells, or has one outside the grid.
        region_size,     ///< The region that starts at `cell` has `count` cells.
        cage_overlap,    ///< `cell` lies in two cages.
        impossible_sum,  ///< No `count` different digits make the `sum` that starts at `cell`.
        line_length,     ///< The line of `rule` that starts at `cell` has one cell, or more than `size`.
        line_returns,    ///< A line of `rule` has `cell` twice.
        too_many_lines,
    };
    Kind kind = Kind::size;
    int size = 0;
    Cell cell = 0;
    int count = 0;
    int sum = 0;
    const Rule* rule = nullptr;

    bool operator==(const PlanFault&) const = default;
};

/// Plans that say the same give equal rulesets: regions that are the usual boxes, and repeats, are dropped.
Result<std::shared_ptr<const Ruleset>, PlanFault> compile(Plan plan);

/// A puzzle's constraints of one rule.
std::span<const Constraint> constraints_of(const Ruleset& rules, const Rule& rule);

CellSet cell_set_of(const Constraint& constraint);

}  // namespace sudoku::rules
