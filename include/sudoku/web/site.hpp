#pragma once

#include <string_view>

#include "sudoku/core/grid.hpp"
#include "sudoku/http/message.hpp"

namespace sudoku::web {

/// What is fixed when the worker starts.
struct Site {
    Grid board{};  ///< The puzzle of `/`. Its clues must not clash.
};

/// The whole site. It does no I/O and keeps nothing, so the same request always gives the same response.
http::Response handle(const Site& site, const http::Request& request);

/// data/initboard.txt as it was when the program was built.
std::string_view built_in_board();

}  // namespace sudoku::web
