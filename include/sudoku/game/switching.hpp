#pragma once

#include "sudoku/game/game.hpp"

/// A game's position without its history: for links, and for going on in another mode.
namespace sudoku::game {

/// The same position in as few moves as it takes, as far as `mode` allows it. Marks and colours beyond
/// `most_moves_in_link` are left out.
Game condensed(const Game& game, Mode mode);

/// What classic mode cannot show is set aside, and comes back with the next switch.
Game switch_mode(const Game& game, Mode mode);

}  // namespace sudoku::game
