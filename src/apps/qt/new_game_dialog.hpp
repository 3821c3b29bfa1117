#pragma once

#include <QWidget>
#include <functional>

#include "sudoku/generate/generate.hpp"

namespace sudoku::window {

/// Opens a dialog for a size and a level that exist together.
void ask_for_new_game(QWidget* parent, const std::function<void(const generate::Order&)>& accepted);

}  // namespace sudoku::window
