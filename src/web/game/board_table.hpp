#pragma once

#include <optional>
#include <span>

#include "sudoku/game/turn.hpp"
#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

struct BoardView {
    const game::Game& game;
    CellSet red{};
    CellSet ringed{};                     ///< The digits at fault, marked by shape as well as colour.
    std::span<const game::Entry> kept{};  ///< What stays in the fields.
    std::optional<Cell> focus{};
    bool show_marks = true;
};

void write_board(html::Writer& out, const Visit& visit, const BoardView& view);

}  // namespace sudoku::web
