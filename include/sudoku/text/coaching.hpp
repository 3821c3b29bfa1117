#pragma once

#include "sudoku/coach/coach.hpp"
#include "sudoku/text/play.hpp"

namespace sudoku::text {

/// The answer to "Check". It names no cell.
Outcome describe(const game::Game& game, const coach::Diagnosis& diagnosis);
Outcome rewound();

/// A hint's first stage: the mistake, or where to look.
Outcome nudge(const game::Game& game, const coach::Hint& hint);
/// Its second: the technique and the reasoning.
Outcome describe(const game::Game& game, const coach::Hint& hint);
/// After its third.
Outcome applied(const game::Game& game, const coach::Hint& hint);

}  // namespace sudoku::text
