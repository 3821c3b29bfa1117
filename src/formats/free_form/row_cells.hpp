#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/scan.hpp"
#include "row.hpp"

/// The ways to cut a free-form row into cells. Where cells list candidates, a lone digit is a clue and the rest blanks.
namespace sudoku::formats {

inline constexpr Characters cell_separators = " \t,;|!:+/\\&\"'`";

/// One cell's text, with `5.0` as `5` and `null` as a blank.
CellText plain_cell(std::string_view word);

struct Fields {
    Cells cells{};
    std::size_t overlong = 0;  ///< How many of them hold more than a cell can.
};

/// For a row of a spreadsheet or a table, where an empty field is a blank.
std::optional<Fields> split_into_fields(std::string_view text);

/// For any other row: each word is a cell, or else each character is.
void split_into_words(Row& row);

/// For a row of candidates with the markers that forums use to explain a step: `a47`, `49*`, `3468-7`, `(25)#`.
std::optional<Row> read_marked_candidates(std::string_view text, std::size_t line);

}  // namespace sudoku::formats
