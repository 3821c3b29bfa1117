#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "format_table.hpp"
#include "formats/free_form/free_form.hpp"
#include "formats/free_form/solutions.hpp"

namespace sudoku::formats {

/// Passes over comments and saved progress, offers each other line to the line formats, and gives the rest to
/// `FreeForm`.
class LineReader {
public:
    explicit LineReader(Parsers parsers) : parsers_(parsers) {}
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;

    void read(std::string_view text, std::size_t line, Entries& entries);
    /// A short cut for the commonest line: 81 digits and dots.
    bool read_if_plain(std::string_view text, std::size_t line, Entries& entries);
    void add_document(Entries found, Entries& entries);
    /// Reads the rows that are waiting for more.
    void flush(Entries& entries) { free_form_.flush(entries); }

    bool inside_grid() const { return free_form_.inside_grid(); }
    /// What to say of a text that gave no entry.
    Entry last_resort() const;

private:
    bool read_section_title(std::string_view text, Entries& entries);
    bool read_whole_puzzles(std::string_view text, std::size_t line, Entries& entries);

    Parsers parsers_;
    SolutionFilter solutions_;
    FreeForm free_form_{solutions_};
    Entry empty_entry_;   ///< Copying one is quicker than making one.
    Entries first_link_;  ///< What the first link within a sentence leads to.
    bool in_progress_section_ = false;
};

/// Reads the lines that a document holds as its strings or its text.
Entries read_inner_lines(std::span<const Source> lines);

}  // namespace sudoku::formats
