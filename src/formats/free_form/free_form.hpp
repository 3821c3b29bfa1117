#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"
#include "row.hpp"
#include "solutions.hpp"

namespace sudoku::formats {

/// Keeps the prose and the comments that stand above grids, to label the puzzles once the grids are read.
class Titles {
public:
    /// Of several before the same row the last counts, unless one is an `.sdk` file's description, `#D`.
    void add(std::string_view text, std::size_t line, std::size_t rows_so_far);
    /// Labels each entry with the title between it and the one before.
    void label_entries(Entries& entries);
    void clear() { titles_.clear(); }

private:
    struct Title {
        std::string text;
        std::size_t line;
        std::size_t rows_before;
        bool is_description;
    };
    std::vector<Title> titles_;
};

/// Reads what no named format claims: grids as people type, draw, paste and program them.
///
/// Each line is a row, a border or prose (row.hpp). Rows wait until prose or another format ends their run, and the run
/// is then cut into grids (grids.hpp). Where two readings would give different puzzles, the result is a problem.
class FreeForm {
public:
    explicit FreeForm(SolutionFilter& solutions) : solutions_(solutions) {}

    void add_line(std::string_view text, std::size_t line, Entries& entries);
    void add_row(Row row, Entries& entries);
    /// `spaces` is all that the line holds.
    void add_empty_line(std::string_view spaces, std::size_t line, Entries& entries);
    void add_comment(std::string_view text, std::size_t line);
    void note_one_line_puzzle() {
        after_one_line_puzzle_ = true;
        titles_.clear();
    }
    /// Ends the run of rows.
    void flush(Entries& entries);

    bool after_one_line_puzzle() const { return after_one_line_puzzle_; }
    bool waiting() const { return !rows_.empty() || stray_line_; }
    bool inside_grid() const { return !rows_.empty() && !after_gap_ && !is_stub(rows_.back()); }

private:
    void add_source_code(std::string_view text, std::size_t line, Entries& entries);
    bool must_flush_before(const Row& next) const;
    void add_prose(std::string_view text, std::size_t line, Entries& entries);
    void report_stubs(const Entries& stubs, Entries& entries);

    SolutionFilter& solutions_;
    Rows rows_;
    std::size_t grid_rows_ = 0;  ///< Those of `rows_` that cannot be borders.
    Titles titles_;
    std::set<std::string> title_words_;  ///< The first words of earlier titles.
    std::optional<Entry> stray_line_;    ///< Prose in a collection: a bad line, unless a grid follows it.
    bool after_gap_ = false;
    bool after_comment_ = false;
    bool after_one_line_puzzle_ = false;
};

}  // namespace sudoku::formats
