#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"

namespace sudoku::formats {

/// The cells of the largest grid's row, and a label.
inline constexpr std::size_t widest_row = largest_size + 1;

/// A line of a free-form grid, or a bracketed part of one, seen as cells.
struct Row {
    enum class Kind {
        cells,
        vacant,  ///< Only separators, or only dashes: an empty row of the grid, or else spacing or a border.
        spaces,  ///< An empty row if the grid's blanks are spaces, or else an empty line.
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
    bool after_comment = false;
    std::vector<Mark> marks{};  ///< For each cell, if it showed candidates.
};

using Rows = std::vector<Row>;

/// A short cut for the commonest row: nine digits and dots, with or without spaces between them.
std::optional<Row> read_plain_row(std::string_view text, std::size_t line);
Row read_row(std::string_view text, std::size_t line);

/// A stub is a row too short for any grid, such as `12` or `1.`. It usually numbers the puzzle below it.
inline bool is_stub(const Row& row) {
    return row.kind == Row::Kind::cells && row.cells.size() < smallest_size && !row.delimited;
}

/// True for a stub with a bar or a run of spaces in it. That is a row whose blanks are spaces, and no puzzle's number.
bool looks_like_spaced_row(const Row& row);

inline bool is_vacant(const Row& row) {
    return row.kind == Row::Kind::vacant;
}

/// The rows between empty lines.
std::vector<std::span<Row>> paragraphs_of(Rows& rows);

/// Removes rows. An empty line before a removed row then counts as standing before the next one.
void remove_rows(Rows& rows, const auto& unwanted) {
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) rows[i + 1].after_gap |= rows[i].after_gap && unwanted(rows[i]);
    std::erase_if(rows, unwanted);
}

}  // namespace sudoku::formats
