#pragma once

#include <optional>

#include "game_parts.hpp"
#include "sudoku/daily/daily.hpp"

namespace sudoku::web {

/// The buttons and the words beside the board. A daily puzzle adds its calendar.
void write_panel(html::Writer& out, const GameScreen& screen, const std::optional<daily::Puzzle>& day);

}  // namespace sudoku::web
