#include "sudoku/game/switching.hpp"

#include <algorithm>
#include <utility>

#include "snapshot.hpp"

namespace sudoku::game {
namespace {

Game classic_part_of(const Game& game) {
    Game classic(game.puzzle(), Mode::classic);
    for (const Move& move : standing_digits(game)) classic.play({move.cell, move.digit});
    return classic;
}

/// What was set aside, with the changes that were made in classic mode since.
Game taken_up(Game set_aside, const Game& classic) {
    const Grid at_switch = classic_part_of(set_aside).grid();
    std::vector<Move> changes;
    for (const Cell cell : cells_that_differ(at_switch, classic.grid()))
        changes.push_back({.cell = cell, .kind = Move::Kind::erase});
    for (const Move& move : classic.moves()) {
        if (at_switch[move.cell] != move.digit) changes.push_back(move);
    }
    // Where both do not fit, the digits matter more than the history.
    if (set_aside.moves().size() + changes.size() > max_moves) set_aside = condensed(set_aside, Mode::free);
    for (const Move& move : changes) set_aside.play(move);
    return set_aside;
}

Game whole_game(const Game& game) {
    return game.set_aside() != nullptr ? taken_up(*game.set_aside(), game) : game;
}

}  // namespace

std::vector<Move> standing_digits(const Game& game) {
    std::vector<Move> moves;
    CellSet filled;
    for (const Move& move : game.moves()) {
        if (!move.places() || game.grid()[move.cell] != move.digit || filled.contains(move.cell)) continue;
        filled.insert(move.cell);
        moves.push_back({move.cell, move.digit, move.kind});
    }
    return moves;
}

Game condensed(const Game& game, Mode mode) {
    if (mode == Mode::classic) return classic_part_of(game);
    Game result = restored(game.puzzle(), snapshot_of(game));
    result.go_on_in(mode);
    return result;
}

Game switch_mode(const Game& game, Mode mode) {
    Game whole = whole_game(game);
    whole.go_on_in(mode == Mode::lists ? Mode::lists : Mode::free);
    if (mode != Mode::classic) return whole;
    Game classic = classic_part_of(whole);
    if (whole.can_redo() || !std::ranges::equal(whole.moves(), classic.moves())) classic.keep_aside(std::move(whole));
    return classic;
}

bool hides_work(const Game& game) {
    return game.set_aside() != nullptr && condensed(whole_game(game), Mode::free).moves().size() > game.moves().size();
}

}  // namespace sudoku::game
