#pragma once

#include <string>

#include "sudoku/scene/qr_picture.hpp"

namespace sudoku::scene {

/// Empty for a text longer than `longest_qr_text`.
QrCode qr_code(const std::string& text);

}  // namespace sudoku::scene
