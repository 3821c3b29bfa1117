#pragma once

#include <string>
#include <vector>

#include "sudoku/book/book.hpp"
#include "sudoku/book/canvas.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/i18n/catalog.hpp"

/// What a book says, beside what its author wrote, and why one cannot be made.
namespace sudoku::book {

/// `Killer`, `Diagonal and jigsaw`, `6×6`; empty for a classic 9×9.
std::string kind_title(const Catalog& words, const Ruleset& rules);
/// `200 puzzles, from easy to extreme`.
std::string count_and_levels(const Catalog& words, int count, int fewest_stars, int most_stars);
/// `Puzzles 1 to 40`.
std::string puzzle_numbers(const Catalog& words, int first, int last);
/// What a level asks of the solver.
std::string_view level_advice(const Catalog& words, int stars);

std::string basic_rule(const Catalog& words, const std::vector<int>& sizes_used);

/// `Easy` to `Extreme`.
std::string level_title(const Catalog& words, int stars);
/// The cause, and what to do about it.
std::string describe(const Catalog& words, const PressFault& fault);

}  // namespace sudoku::book
