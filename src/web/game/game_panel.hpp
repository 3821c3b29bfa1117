#pragma once

#include "aids.hpp"
#include "game_form.hpp"
#include "sudoku/http/html_writer.hpp"
#include "sudoku/i18n/phrases.hpp"

namespace sudoku::web {

/// The buttons and the words beside the board.
void write_panel(html::Writer& out, const Visit& visit, const GameForm& form, const play::Effect& effect,
                 const i18n::Outcome& outcome, Aids aids);

}  // namespace sudoku::web
