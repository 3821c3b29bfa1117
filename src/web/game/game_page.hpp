#pragma once

#include "game_form.hpp"

namespace sudoku::web {

/// Applies the form's action and renders the view: as a page, or as JSON for the script.
http::Response play_and_render(const Visit& visit, GameForm& form);

}  // namespace sudoku::web
