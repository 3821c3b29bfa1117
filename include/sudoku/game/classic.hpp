#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sudoku/game/game.hpp"

namespace sudoku::game {

/// What a player left in one cell's field.
struct Entry {
    Cell cell = 0;
    std::string_view typed;
};

/// The result of one press of a button.
struct Turn {
    enum class Kind {
        none,
        nothing_filled,
        several_filled,
        not_a_digit,
        refused,  ///< `verdict` says why.
        played,
        undone,
        nothing_to_undo,
    };
    Kind kind = Kind::none;
    Move move{};        ///< The move tried, played or taken back.
    Verdict verdict{};  ///< Of a refused move.
    CellSet faulty{};   ///< The cells to show as wrong: the fields at fault, or every cell of each broken unit.

    bool illegal() const { return !faulty.empty(); }
};

/// Classic rules: exactly one field is filled, with a digit that breaks no rule.
Turn play_turn(Game& game, std::span<const Entry> entries);
Turn undo_turn(Game& game);

/// Where the player goes on after a turn: the first field at fault, the cell just freed, or the next open cell.
std::optional<Cell> resume_at(const Game& game, const Turn& turn);

}  // namespace sudoku::game
