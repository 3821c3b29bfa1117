#pragma once

#include <string>
#include <vector>

#include "sudoku/game/move_list.hpp"
#include "sudoku/game/turn.hpp"

namespace sudoku::text {

/// The outcome of an action: a few words, and the sentences that explain them. Either may be empty.
struct Outcome {
    std::string headline{};
    std::string detail{};

    std::string whole() const {
        return headline.empty() || detail.empty() ? headline + detail : headline + ' ' + detail;
    }
};

/// How to write the digits from 10 up: as `A` or as `10`.
enum class Digits { symbols, numbers };

/// `Number 3 twice in row`, then column, then subgrid, as far as each applies.
std::vector<std::string> broken_rules(const Shape& shape, Digit digit, const game::Verdict& verdict,
                                      Digits digits = Digits::symbols);

Outcome describe(const game::Game& game, const game::Turn& turn);
std::string describe(const game::ReplayFault& fault);

}  // namespace sudoku::text
