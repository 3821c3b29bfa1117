#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/cells.hpp"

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

}  // namespace sudoku::formats
