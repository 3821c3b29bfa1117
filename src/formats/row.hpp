#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "cells.hpp"

namespace sudoku::formats {

/// A line, or a bracketed part of one, seen as cells.
struct Row {
    enum class Kind {
        cells,
        vacant,  ///< Only separators, or only dashes: an empty row of the grid, or else spacing or a border.
        border,
        prose,
    };
    Kind kind = Kind::prose;
    Cells cells{};
    std::string text{};
    std::size_t line = 0;
    bool delimited = false;   ///< Separators tell the cells apart, so a cell can be empty.
    bool candidates = false;  ///< It showed pencil marks, which became blanks.
    bool after_gap = false;   ///< An empty line came before it.
};

Row read_row(std::string_view text, std::size_t line);

}  // namespace sudoku::formats
