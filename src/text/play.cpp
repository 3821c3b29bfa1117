#include "sudoku/text/play.hpp"

#include <fmt/compile.h>

#include "lists.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/text/board.hpp"

namespace sudoku::text {
namespace {

std::string cells_left(const game::Game& game) {
    const int count = game.shape().cell_count() - game.grid().filled_count();
    return fmt::format(FMT_COMPILE("{} cell{} left."), count, count == 1 ? "" : "s");
}

std::string clash_sentences(const Shape& shape, const game::Turn& turn) {
    std::string reasons;
    for (const std::string& rule : broken_rules(shape, turn.move.digit, turn.verdict)) {
        reasons += fmt::format("{}{}.", reasons.empty() ? "" : " ", rule);
    }
    return reasons;
}

std::string why_refused(const Shape& shape, const game::Turn& turn) {
    if (turn.verdict.kind == game::Verdict::Kind::clash) return clash_sentences(shape, turn);
    if (turn.verdict.kind == game::Verdict::Kind::list_full) {
        return fmt::format(
            "This game has reached {} moves. Undo some, or use Share to go on from here with a fresh history.",
            game::max_moves);
    }
    return fmt::format("The cell in {} is already filled.", cell_place(shape, turn.move.cell));
}

std::string what_was_played(const game::Game& game, const game::Move& move) {
    using Kind = game::Move::Kind;
    const std::string place = cell_place(game.shape(), move.cell);
    const char symbol = symbol_of(move.digit);
    switch (move.kind) {
        case Kind::place: return fmt::format(FMT_COMPILE("Played {} in {}. {}"), symbol, place, cells_left(game));
        case Kind::reveal: return fmt::format("Revealed {} in {}. {}", symbol, place, cells_left(game));
        case Kind::clear_clue:
        case Kind::erase: return fmt::format("Erased {}. {}", place, cells_left(game));
        case Kind::toggle_note:
            return game.marks(move.cell).empty()
                       ? fmt::format("No notes in {}.", place)
                       : fmt::format("Notes in {}: {}.", place, digit_list(game.marks(move.cell)));
        case Kind::candidates_on: return "Automatic candidates are on. Strike one out as you would a note.";
        case Kind::candidates_off: return "Automatic candidates are off.";
        case Kind::restart: break;
    }
    return "Started again. Undo brings your game back.";
}

Outcome describe_played(const game::Game& game, const game::Turn& turn) {
    if (turn.verdict.legal()) {
        const bool clashes = game.mode() == game::Mode::free && turn.move.kind != game::Move::Kind::toggle_note &&
                             first_clash(game.grid());
        return {"", what_was_played(game, turn.move) + (clashes ? " Some digits clash." : "")};
    }
    return {"Clash.",
            fmt::format("{} The {} in {} meets {}.", clash_sentences(game.shape(), turn), symbol_of(turn.move.digit),
                        cell_name(game.shape(), turn.move.cell), cell_list(game.shape(), turn.verdict.rivals))};
}

std::string what_was_undone(const game::Game& game, const game::Move& move) {
    if (move.kind != game::Move::Kind::place || move.joined) return "Took back the last move. " + cells_left(game);
    return fmt::format("Took back the {} in {}. {}", symbol_of(move.digit), cell_place(game.shape(), move.cell),
                       cells_left(game));
}

std::string instruction(const game::Game& game) {
    const std::string range = digit_range(game.shape().size());
    if (game.mode() == game::Mode::classic) return fmt::format("Type {} in one empty cell, then press Play.", range);
    return fmt::format("Fill the empty cells with {}. {}", range, cells_left(game));
}

}  // namespace

std::vector<std::string> broken_rules(const Shape& shape, Digit digit, const game::Verdict& verdict, Digits digits) {
    const std::string name = digits == Digits::numbers ? std::to_string(digit) : std::string(1, symbol_of(digit));
    std::vector<std::string> rules;
    for (const Unit unit : verdict.broken_units) {
        rules.push_back(fmt::format("Number {} twice in {}", name, unit_word(shape.kind(unit))));
    }
    return rules;
}

Outcome describe(const game::Game& game, const game::Turn& turn) {
    using Kind = game::Turn::Kind;
    const Shape& shape = game.shape();
    if (game.solved() && !turn.illegal()) {
        const bool shown =
            game.can_undo() && game.moves().back().kind == game::Move::Kind::reveal && game.moves().back().joined;
        return shown ? Outcome{"The solution.", "Undo takes you back to your game."}
                     : Outcome{"Congratulations!", "You solved the puzzle."};
    }
    switch (turn.kind) {
        case Kind::none: return {"", instruction(game)};
        case Kind::nothing_filled: return {"", "Nothing to play yet: type a digit in an empty cell first."};
        case Kind::several_filled:
            return {"Illegal move.", fmt::format("Fill one cell at a time: {} are filled.", turn.faulty.size())};
        case Kind::not_a_digit:
            return {"Illegal Move.", fmt::format("Type a digit from {}.", digit_range(shape.size()))};
        case Kind::refused: return {"Illegal Move.", why_refused(shape, turn)};
        case Kind::played:
        case Kind::redone: return describe_played(game, turn);
        case Kind::undone: return {"", what_was_undone(game, turn.move)};
        case Kind::nothing_to_redo: return {"", "There is no move to redo."};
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
