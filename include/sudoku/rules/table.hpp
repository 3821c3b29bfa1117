#pragma once

#include <array>
#include <string_view>

#include "sudoku/rules/rule.hpp"

namespace sudoku::rules {

extern const Rule diagonal, windoku, jigsaw, killer, anti_knight, thermometer;

/// Rules are listed, written and drawn in this order. Stored puzzle text depends on it, so add new ones at the end.
inline constexpr std::array all_rules = {&diagonal, &windoku, &jigsaw, &killer, &anti_knight, &thermometer};

/// Null for an unknown id.
const Rule* rule_with_id(std::string_view id);
/// The same, also by an alias. Case makes no difference, nor what stands between its words.
const Rule* rule_called(std::string_view name);

}  // namespace sudoku::rules
