#pragma once

#include <vector>

#include "sudoku/game/game.hpp"

/// A game in another form: without its history, or in another mode.
namespace sudoku::game {

/// The moves that put the player's present digits on the board, the earliest first, each as a turn of its own.
std::vector<Move> standing_digits(const Game& game);

/// The same position in few moves. In classic mode, that is only the digits that do not clash.
Game condensed(const Game& game, Mode mode);

/// Nothing is lost. Free and lists mode take over the whole history. Classic mode gets the digits that it can show,
/// and sets the game aside until the next switch.
Game switch_mode(const Game& game, Mode mode);

/// Whether a classic game has set aside marks, or digits that it cannot show.
bool hides_work(const Game& game);

}  // namespace sudoku::game
