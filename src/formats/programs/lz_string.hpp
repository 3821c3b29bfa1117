#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sudoku::formats {

/// Reads the base64 form of lz-string at the start of a link's text, where it may be percent-encoded. Characters beyond
/// ASCII become `?`. None if it is damaged, cut short, or far longer than any puzzle.
std::optional<std::string> unpack_lz_string(std::string_view packed);

}  // namespace sudoku::formats
