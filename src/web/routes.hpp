#pragma once

#include "visit.hpp"

/// One function a route. routes.cpp has the table.
namespace sudoku::web {

using Handler = http::Response(const Visit&);
Handler game_page, new_game, daily_game, import_page, learn_page, lesson_page, print_page, embed_page,
    embed_builder_page, accent_sheet, asset_file, api_call, api_description;

/// Whether a request to the route solves, rates or generates.
using Cost = bool(const Visit&);
Cost game_is_slow, embed_is_slow, print_is_slow, api_is_slow;

}  // namespace sudoku::web
