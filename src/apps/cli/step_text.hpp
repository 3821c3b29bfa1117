#pragma once

#include <string>

#include "command.hpp"
#include "sudoku/core/layout.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/logic/step.hpp"

namespace sudoku::cli {

inline constexpr Flag eureka_flag{"eureka", nullptr, Message("write chains in the forums' Eureka notation")};

/// Adds a numbered step on a line of its own, with a further line for each link of a chain, unless it is in Eureka.
void append_step(std::string& out, int number, const Ruleset& rules, const logic::Step& step, bool in_eureka);

}  // namespace sudoku::cli
