#pragma once

#include <string>
#include <string_view>

namespace sudoku::web {

/// What a style sheet's plain `:root` rules give a variable such as `--paper`, in the light theme. Empty if nothing.
std::string theme_colour(std::string_view sheet, std::string_view variable);

}  // namespace sudoku::web
