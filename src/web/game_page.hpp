#pragma once

#include "visit.hpp"

namespace sudoku::web {

/// Decodes the form, replays its moves, applies the action and renders the result.
http::Response game_page(const Visit& visit);

}  // namespace sudoku::web
