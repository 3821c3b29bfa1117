#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "formats/free_form/row.hpp"

/// Puzzles given as a list of clues, each with its row and column.
namespace sudoku::formats {

struct PlacedClue {
    int row = 0;
    int column = 0;
    int digit = 0;
};

/// The places may count from 0 or from 1, and must show which. Without a `size`, they must show that too.
Entry read_placed_clues(std::span<const PlacedClue> clues, std::optional<int> size, std::size_t line);

/// Lines of three numbers: row, column and digit.
std::optional<Entry> read_triples(std::span<const Row> rows);

}  // namespace sudoku::formats
