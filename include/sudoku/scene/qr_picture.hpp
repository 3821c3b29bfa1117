#pragma once

#include <cstddef>
#include <vector>

#include "sudoku/scene/scene.hpp"

namespace sudoku::scene {

/// The longest text that a code of printable size holds.
inline constexpr std::size_t longest_qr_text = 700;

/// Rows of modules, true where they are dark. `qr_code` makes one.
using QrCode = std::vector<std::vector<bool>>;

/// Each module is one unit wide.
Scene qr_picture(const QrCode& code);

}  // namespace sudoku::scene
