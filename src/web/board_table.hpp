#pragma once

#include <optional>
#include <span>

#include "sudoku/game/classic.hpp"
#include "sudoku/html/writer.hpp"

namespace sudoku::web {

struct BoardView {
    const game::Game& game;
    const game::Turn& turn;
    std::span<const game::Entry> kept;  ///< What stays in the fields.
    std::optional<Cell> focus;
};

void write_board(html::Writer& out, const BoardView& view);

}  // namespace sudoku::web
