#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "cells.hpp"
#include "sudoku/formats/parsers.hpp"

/// The formats that can be told by their look. What none of them claims goes to `FreeForm`.
namespace sudoku::formats {

/// A line, or a document of several.
struct Source {
    std::string_view text{};
    std::size_t line = 0;  ///< Where it starts.
    Parsers parsers{};
    bool cut_short = false;  ///< The document goes on beyond its format's `most_bytes`.

    Source with(std::string_view other_text) const { return {other_text, line, parsers}; }
};

/// Every format is such a function. It gives nothing for a text that is not of its kind.
using ReadFormat = Entries(const Source& source);

/// A format of several lines, which are held until it ends.
struct DocumentFormat {
    enum class Start { first_line, outside_grids, anywhere };
    enum class End { end_of_text, brackets_closed, closing_line };

    bool (*opens)(std::string_view line) = nullptr;
    ReadFormat* read = nullptr;
    Start start = Start::first_line;
    End end = End::end_of_text;
    std::string_view closing_line{};  ///< How it starts.
    std::size_t most_bytes = max_line_bytes;
};

std::span<const DocumentFormat> document_formats();

/// Asks each format that holds whole puzzles in one line.
Entries read_line_formats(const Source& source);

bool opens_dimacs(std::string_view line);
bool opens_html(std::string_view line);
bool opens_json(std::string_view line);
bool opens_latex(std::string_view line);
bool opens_solo_save(std::string_view line);
bool opens_xml(std::string_view line);
ReadFormat read_dimacs, read_html, read_json, read_latex, read_solo_save, read_xml;

ReadFormat read_cell_lists, read_f_puzzles_link, read_hodoku, read_jsudoku, read_link, read_one_line, read_solo_id,
    read_variant_line;
/// Also the links that hold no cells, which within a sentence usually say where a grid came from.
ReadFormat read_any_link;

}  // namespace sudoku::formats
