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
        refused,  ///< `ruling` says why.
        played,
        undone,
        nothing_to_undo,
        redone,
        nothing_to_redo,
        ruled_out,  ///< A mark that automatic candidates cannot show.
        nothing_to_mark,
    };
    Kind kind = Kind::none;
    Move move{};        ///< The move tried, or the last one played or taken back.
    Ruling ruling{};    ///< Of a refused move; or the clashes of one that free mode accepted.
    CellSet faulty{};   ///< The cells to show as wrong: the fields at fault, or every cell of each broken house.
    CellSet changed{};  ///< The cells of all the moves played.

    bool illegal() const { return !faulty.empty(); }
};

/// In classic mode, exactly one field is filled. In the others, any number of fields may differ from their cells: an
/// empty one erases, and one with several digits toggles those marks.
Turn play_turn(Game& game, std::span<const Entry> entries);
/// Toggles the marks typed in each field that differs from its cell.
Turn note_turn(Game& game, std::span<const Entry> entries);
/// Plays the moves that change anything as one turn, or none of them if one is refused.
Turn play_together(Game& game, std::span<const Move> moves);
/// Sets a cell of a free game, or clears it for a blank. With `checked`, a digit that clashes is refused.
Turn set_cell(Game& game, Cell cell, Digit digit, bool checked);
Turn undo_turn(Game& game);
Turn redo_turn(Game& game);

/// Where the player goes on after a turn: the field at fault, the cell just changed, or the next open cell.
std::optional<Cell> resume_at(const Game& game, const Turn& turn);

}  // namespace sudoku::game
