#pragma once

#include <optional>

#include "game_parts.hpp"
#include "sudoku/daily/issue.hpp"

namespace sudoku::web {

/// The buttons and the words beside the board. A daily `issue` adds its calendar.
void write_panel(html::Writer& out, const GameScreen& screen, const std::optional<daily::Issue>& issue);

}  // namespace sudoku::web
