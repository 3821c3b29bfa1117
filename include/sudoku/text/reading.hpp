#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sudoku/core/notation.hpp"
#include "sudoku/formats/entry.hpp"

/// Why a text is no puzzle, as clauses that can follow a file name and a line.
namespace sudoku::text {

std::string describe(const formats::Problem& problem);
std::string_view describe(formats::Note note);
/// `puzzle` is the text that `parse_grid` refused.
std::string describe(const GridTextFault& fault, std::string_view puzzle);

/// An entry's puzzle if it can be played, else a message with the file, the line and the cause.
Result<Grid, std::string> playable_puzzle(const formats::Entry& entry, std::string_view file);

/// `FILE:LINE: message`, or `FILE: message` for line 0.
std::string located(std::string_view file, std::size_t line, std::string_view message);

}  // namespace sudoku::text
