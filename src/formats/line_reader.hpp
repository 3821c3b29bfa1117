#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "layout.hpp"

namespace sudoku::formats {

/// Sorts lines into puzzles, rows of grids, titles and comments.
class LineReader {
public:
    void read(std::string_view text, std::size_t line, std::vector<Entry>& entries);
    /// Reads the rows that are waiting for more.
    void flush(std::vector<Entry>& entries);

private:
    bool read_plain_line(std::string_view text, std::size_t line, std::vector<Entry>& entries);
    bool read_whole_puzzles(std::string_view text, std::size_t line, std::vector<Entry>& entries);
    void read_rows(std::string_view text, std::size_t line, std::vector<Entry>& entries);
    void add_row(Row row, std::vector<Entry>& entries);
    /// True if the waiting rows can be read without `next`.
    bool between_grids(const Row& next) const;
    void add_prose(std::string_view text, std::size_t line, std::vector<Entry>& entries);
    void add_entry(Entry entry, std::vector<Entry>& entries);

    Rows rows_;
    std::size_t grid_rows_ = 0;  ///< Those of `rows_` that are no rules.
    std::set<std::string> title_words_;
    std::optional<Entry> stray_;  ///< Prose in a collection: a bad line, unless a grid follows it.
    bool after_gap_ = false;
    bool after_one_liner_ = false;
    bool in_progress_section_ = false;
    bool solution_announced_ = false;
    bool any_entry_ = false;
};

}  // namespace sudoku::formats
