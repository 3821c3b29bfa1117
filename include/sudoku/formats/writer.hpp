#pragma once

#include <string>
#include <string_view>

#include "sudoku/core/grid.hpp"

namespace sudoku::formats {

/// The reader gives back whatever is written in any of these.
enum class Format {
    line,    ///< Puzzle text.
    grid,    ///< The board file: rows of numbers, 0 for blank.
    pretty,  ///< With borders around the subgrids.
    sdk,
    ss,
    opensudoku,
};

/// One puzzle, ending in a line break.
void append_puzzle(std::string& out, const Grid& puzzle, Format format);
/// What keeps the place of a puzzle that could not be read.
std::string_view invalid_entry(Format format);

/// What stands before, between and after the puzzles of a file.
struct Framing {
    std::string_view opening{};
    std::string_view separator{};
    std::string_view closing{};
};
Framing framing(Format format);

}  // namespace sudoku::formats
