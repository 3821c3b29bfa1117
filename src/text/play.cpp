#include "sudoku/text/play.hpp"

#include <fmt/compile.h>

#include "sudoku/core/notation.hpp"
#include "sudoku/text/board.hpp"

namespace sudoku::text {
namespace {

std::string cells_left(const game::Game& game) {
    const int count = game.shape().cell_count() - game.grid().filled_count();
    return fmt::format(FMT_COMPILE("{} cell{} left."), count, count == 1 ? "" : "s");
}

std::string why_refused(const Shape& shape, const game::Turn& turn) {
    if (turn.verdict.kind != game::Verdict::Kind::clash) {
        return fmt::format("The cell in {} is already filled.", cell_place(shape, turn.move.cell));
    }
    std::string reasons;
    for (const std::string& rule : broken_rules(shape, turn.move.digit, turn.verdict)) {
        reasons += fmt::format("{}{}.", reasons.empty() ? "" : " ", rule);
    }
    return reasons;
}

}  // namespace

std::vector<std::string> broken_rules(const Shape& shape, Digit digit, const game::Verdict& verdict) {
    std::vector<std::string> rules;
    for (const Unit unit : verdict.broken_units) {
        rules.push_back(fmt::format("Number {} twice in {}", symbol_of(digit), unit_word(shape.kind(unit))));
    }
    return rules;
}

Outcome describe(const game::Game& game, const game::Turn& turn) {
    using Kind = game::Turn::Kind;
    const Shape& shape = game.shape();
    if (game.solved() && !turn.illegal()) return {"Congratulations!", "You solved the puzzle."};
    const char symbol = symbol_of(turn.move.digit);
    switch (turn.kind) {
        case Kind::none:
            return {"", fmt::format("Type {} in one empty cell, then press Play.", digit_range(shape.size()))};
        case Kind::nothing_filled: return {"", "Nothing to play yet: type a digit in an empty cell first."};
        case Kind::several_filled:
            return {"Illegal move.", fmt::format("Fill one cell at a time: {} are filled.", turn.faulty.size())};
        case Kind::not_a_digit:
            return {"Illegal Move.", fmt::format("Type a digit from {}.", digit_range(shape.size()))};
        case Kind::refused: return {"Illegal Move.", why_refused(shape, turn)};
        case Kind::played:
            return {"", fmt::format(FMT_COMPILE("Played {} in {}. {}"), symbol, cell_place(shape, turn.move.cell),
                                    cells_left(game))};
        case Kind::undone:
            return {"", fmt::format("Took back the {} in {}. {}", symbol, cell_place(shape, turn.move.cell),
                                    cells_left(game))};
        case Kind::nothing_to_undo: return {"", "There is no move to undo."};
    }
    return {};
}

std::string describe(const game::ReplayFault& fault) {
    using Kind = game::ReplayFault::Kind;
    switch (fault.kind) {
        case Kind::unknown_version: return "The move list has a format that this site does not know.";
        case Kind::too_long: return fmt::format("The move list is longer than the limit of {} moves.", game::max_moves);
        case Kind::cut_short: return fmt::format("The move list is cut short in move {}.", fault.move_number);
        case Kind::unreadable_move: return fmt::format("Move {} of the move list cannot be read.", fault.move_number);
        case Kind::illegal_move: return fmt::format("Move {} of the move list breaks the rules.", fault.move_number);
    }
    return {};
}

}  // namespace sudoku::text
