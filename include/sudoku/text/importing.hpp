#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sudoku/formats/entry.hpp"
#include "sudoku/solve/solve.hpp"
#include "sudoku/text/play.hpp"

/// The words of the import page.
namespace sudoku::text {

inline constexpr std::size_t most_listed = 1000;
inline constexpr std::string_view cannot_read = "That cannot be read.";
inline constexpr std::string_view formats_taken =
    "One line or a grid, a spreadsheet, .sdk, .ss, .sdm or .opensudoku, or a link from here, Sudoku Exchange or "
    "SudokuWiki. Up to 64 KiB.";

Outcome verdict_on(const Grid& puzzle, solve::Verdict verdict);
std::string solutions_differ(const Shape& shape, const CellSet& cells);
std::string step_count(int number, int count);
std::string choose_among(std::size_t count);
/// `9×9, 30 clues`.
std::string summary_of(const Grid& puzzle);
/// Of an entry that has a problem.
std::string problem_at(const formats::Entry& entry);
/// The faulty cells hold no digit, or else clash.
std::string typed_grid_fault(const Grid& grid, const CellSet& faulty);

}  // namespace sudoku::text
