#pragma once

#include <string>
#include <vector>

#include "sudoku/game/turn.hpp"
#include "sudoku/game/move_list.hpp"

namespace sudoku::text {

/// The outcome of an action: a few words, and the sentences that explain them. Either may be empty.
struct Outcome {
    std::string headline{};
    std::string detail{};
};

/// `Number 3 twice in row`, then column, then subgrid, as far as each applies.
std::vector<std::string> broken_rules(const Shape& shape, Digit digit, const game::Verdict& verdict);

Outcome describe(const game::Game& game, const game::Turn& turn);
std::string describe(const game::ReplayFault& fault);

}  // namespace sudoku::text
