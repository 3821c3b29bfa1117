#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sudoku/core/notation.hpp"
#include "sudoku/core/result.hpp"
#include "sudoku/rules/plan.hpp"

/// Puzzle text: one symbol a cell, row by row. Their number gives the size. A variant has its rules before them, as in
/// `v1_d_CELLS`; docs/variants.md has the grammar.
namespace sudoku {

/// Why a text is not a grid.
struct GridTextFault {
    enum class Kind { cell_count, symbol, version, unknown_rule, garbled_rule, plan };
    Kind kind = Kind::cell_count;
    std::size_t length = 0;    ///< Of the cells, or of the version or rule that is at fault.
    std::size_t position = 0;  ///< Of the first symbol that the grid's size does not allow, or of that rule.
    rules::PlanFault plan{};
};

Result<Grid, GridTextFault> parse_grid(std::string_view text);
/// In the oldest version that holds its rules.
std::string to_text(const Grid& grid);
void append_text(std::string& out, const Grid& grid);
/// True if the text starts as a variant's does, in a known version or another.
bool is_variant_text(std::string_view text);

}  // namespace sudoku
