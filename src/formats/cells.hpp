#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/entry.hpp"

namespace sudoku::formats {

/// The text of each cell, such as `5`, `12`, `B`, `.` or nothing.
using Cells = std::vector<std::string>;

inline constexpr std::size_t candidate_text_length = 729;

Cells one_cell_a_character(std::string_view text);

/// True for the number of cells of a whole puzzle.
bool is_puzzle_length(std::size_t count);

/// Decides on the alphabet and makes the grid. `row_lines` has the line of each row, or one line for all.
Entry read_cells(const Cells& cells, std::span<const std::size_t> row_lines);
Entry read_cells(const Cells& cells, std::size_t line);

Entry failure(std::size_t line, Problem problem);

/// The start of a text, short enough for a message.
std::string excerpt_of(std::string_view text);

}  // namespace sudoku::formats
