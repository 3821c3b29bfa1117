#include "sudoku/game/switching.hpp"

#include <algorithm>

namespace sudoku::game {
namespace {

/// The moves that give a cell of `copy` the marks and colours that it has in `game`.
std::vector<Move> marking_moves(const Game& game, const Game& copy, Cell cell) {
    std::vector<Move> moves;
    for (const Pencil pencil : pencils) {
        const DigitSet wanted = game.marks(cell, pencil);
        const DigitSet present = copy.marks(cell, pencil);
        for (const Digit digit : (wanted | present) - (wanted & present))
            moves.push_back(Move::toggle(pencil, cell, digit));
    }
    if (game.colour(cell) != 0)
        moves.push_back({.cell = cell, .kind = Move::Kind::colour_cell, .colour = game.colour(cell)});
    for (const Digit digit : game.all_marks(cell)) {
        if (game.colour(cell, digit) != 0)
            moves.push_back({cell, digit, Move::Kind::colour_mark, false, game.colour(cell, digit)});
    }
    return moves;
}

/// What was set aside, with the changes that were made in classic mode since.
Game taken_up(Game set_aside, const Game& classic) {
    const Grid at_switch = condensed(set_aside, Mode::classic).grid();
    for (const Cell cell : cells_that_differ(at_switch, classic.grid()))
        set_aside.play({.cell = cell, .kind = Move::Kind::erase});
    for (const Move& move : classic.moves()) {
        if (at_switch[move.cell] != move.digit) set_aside.play(move);
    }
    return set_aside;
}

}  // namespace

Game condensed(const Game& game, Mode mode) {
    Game result(game.puzzle(), mode);
    for (const Move& move : game.moves()) {
        const bool stands = move.places() && game.grid()[move.cell] == move.digit;
        if (stands) result.play({move.cell, move.digit, mode == Mode::classic ? Move::Kind::place : move.kind});
    }
    const std::size_t digit_moves = result.moves().size();
    if (game.automatic_candidates()) result.play({.kind = Move::Kind::candidates_on});
    for (Cell cell = 0; cell < game.layout().cell_count(); ++cell) {
        if (game.grid()[cell] != result.grid()[cell]) continue;
        const std::vector<Move> moves = marking_moves(game, result, cell);
        if (result.moves().size() + moves.size() > most_moves_in_link) break;
        for (Move move : moves) {
            move.joined = result.moves().size() > digit_moves;
            result.play(move);
        }
    }
    return result;
}

Game switch_mode(const Game& game, Mode mode) {
    const Game whole = game.set_aside() != nullptr ? taken_up(*game.set_aside(), game) : game;
    Game switched = condensed(whole, mode);
    if (mode != Mode::classic) return switched;
    const Game free = condensed(whole, Mode::free);
    if (!std::ranges::equal(free.moves(), switched.moves())) switched.keep_aside(free);
    return switched;
}

}  // namespace sudoku::game
