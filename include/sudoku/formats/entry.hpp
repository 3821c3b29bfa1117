#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "sudoku/core/grid.hpp"

namespace sudoku::formats {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_xml_bytes = std::size_t{8} << 20;

/// Why part of a text is no puzzle. The text module words it.
struct Problem {
    enum class Kind {
        no_puzzle,          ///< Nothing in the whole text looks like one.
        stray_text,         ///< A line of a collection, in `excerpt`.
        cell_count,         ///< `found` cells, `needed` cells.
        row_length,         ///< `found` cells in one row, `needed` cells.
        row_count,          ///< `found` rows, `needed` rows.
        symbol,             ///< `excerpt` is no digit of a grid of size `needed`.
        mixed_alphabets,    ///< 0 is used as a value beside the highest digit.
        ambiguous_rows,     ///< Empty rows may or may not belong to the grid.
        ambiguous_columns,  ///< The same for columns.
        damaged_link,
        other_variant,  ///< Rules or a box shape that are not ours, in `excerpt`.
        bad_xml,        ///< The parser's words are in `excerpt`.
        binary,
        line_too_long,
        xml_too_large,
    };
    Kind kind = Kind::no_puzzle;
    std::size_t found = 0;
    std::size_t needed = 0;
    std::string excerpt{};
};

/// An assumption that the reader made, which the user should hear of.
enum class Note : std::uint8_t {
    none,
    lone_candidates_as_clues,
    alphabet_assumed,  ///< Neither 0 nor the highest digit occurs, so the digits might count from 0.
    short_rows_padded,
};

/// One puzzle of a text, or one failure to read one. The clues may clash.
struct Entry {
    Grid puzzle{};
    std::optional<Problem> problem{};
    std::size_t line = 0;  ///< Where the puzzle starts or the problem lies, counted from 1; 0 for the whole text.
    std::array<std::uint8_t, max_size> row_offsets{};
    Note note = Note::none;

    std::size_t line_of(Cell cell) const { return line + row_offsets[puzzle.shape().row(cell)]; }
};

}  // namespace sudoku::formats
