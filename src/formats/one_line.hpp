#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "sudoku/formats/entry.hpp"

/// Formats that hold a whole puzzle in one line. Each gives nothing for a line that is not of its kind.
namespace sudoku::formats {

std::optional<Entry> read_link(std::string_view text, std::size_t line);
std::optional<Entry> read_solo_id(std::string_view text, std::size_t line);
std::optional<Entry> read_hodoku(std::string_view text, std::size_t line);

/// Puzzles among other fields, such as an id, a rating or the solution.
std::vector<Entry> read_puzzle_fields(std::string_view text, std::size_t line);

}  // namespace sudoku::formats
