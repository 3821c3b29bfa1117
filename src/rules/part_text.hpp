#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sudoku/rules/plan.hpp"

/// What follows a rule's letter in puzzle text. It depends on the rule's shape alone.
namespace sudoku::rules {

/// False if the symbols are garbled.
bool read_part(const Rule& rule, std::string_view symbols, Plan& plan);
/// The constraints are all those of one rule.
void append_part(std::string& out, std::span<const Constraint> constraints, const Layout& layout);

}  // namespace sudoku::rules
