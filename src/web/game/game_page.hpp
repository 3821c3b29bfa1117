#pragma once

#include "game_form.hpp"

namespace sudoku::web {

/// Applies the form's action and renders the result.
http::Response play_and_render(const Visit& visit, GameForm& form);

}  // namespace sudoku::web
