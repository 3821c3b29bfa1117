#pragma once

#include <array>
#include <span>
#include <vector>

#include "sudoku/core/grid.hpp"

namespace sudoku::game {

struct Move {
    Cell cell = 0;
    Digit digit = blank;

    bool operator==(const Move&) const = default;
};

/// What the rules say of one move. It holds facts and no wording.
struct Verdict {
    enum class Kind {
        legal,
        clash,      ///< The digit already stands in the cell's row, column or box.
        occupied,   ///< The cell already holds a digit.
        off_board,  ///< The board has no such cell or digit.
    };
    Kind kind = Kind::legal;
    UnitSet broken_units;  ///< Iterates as row, column, box.
    CellSet rivals;        ///< The cells in those units that hold the digit.

    bool legal() const { return kind == Kind::legal; }
};

/// A puzzle and the moves played on it.
class Game {
public:
    explicit Game(const Grid& puzzle);

    const Shape& shape() const { return puzzle_.shape(); }
    const Grid& puzzle() const { return puzzle_; }
    /// The clues and the player's digits.
    const Grid& grid() const { return grid_; }
    std::span<const Move> moves() const { return moves_; }
    bool solved() const { return grid_.full() && !first_clash(grid_); }

    Verdict judge(Move move) const;
    /// Records the move if it is legal.
    Verdict play(Move move);

    bool can_undo() const { return !moves_.empty(); }
    /// Takes back the last move and returns it. Needs `can_undo()`.
    Move undo();

private:
    Grid puzzle_;
    Grid grid_;
    std::array<DigitSet, max_units> unit_digits_{};
    std::vector<Move> moves_;
};

}  // namespace sudoku::game
