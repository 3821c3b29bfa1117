#pragma once

#include <string>

namespace sudoku::web {

/// CSS for an accent of six hex digits. In each theme it is darkened or lightened until text in it can be read.
std::string accent_css(const std::string& hex);

}  // namespace sudoku::web
