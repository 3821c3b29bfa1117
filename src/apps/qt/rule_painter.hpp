#pragma once

#include <QPainter>
#include <QPalette>

#include "sudoku/core/layout.hpp"
#include "sudoku/core/ruleset.hpp"

namespace sudoku::window {

/// The colour of the cells of windows and diagonals.
QColor shade_in(const QPalette& palette);

/// A variant's shading, diagonals and cages, for a grid that fills `area`.
void paint_rules(QPainter& painter, const QPalette& palette, const Ruleset& rules, const QRectF& area);

}  // namespace sudoku::window
