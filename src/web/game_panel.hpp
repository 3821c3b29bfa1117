#pragma once

#include "game_action.hpp"
#include "sudoku/html/writer.hpp"

namespace sudoku::web {

/// The buttons and the words beside the board.
void write_panel(html::Writer& out, const Visit& visit, const GameForm& form, const Effect& effect);

}  // namespace sudoku::web
