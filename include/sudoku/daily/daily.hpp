#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "sudoku/core/grid.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/logic/rating.hpp"

/// Which puzzle a day has: the one in the editor's schedule, or else a built-in one.
namespace sudoku::daily {

/// One of a day's built-in puzzles.
struct Edition {
    int stars = logic::usual_stars;
    bool killer = false;
};

struct Puzzle {
    Date date{};
    Grid clues{};
    std::optional<int> stars{};  ///< The built-in killer has none.
    bool scheduled = false;      ///< It is the editor's.

    bool is_killer_edition() const { return !scheduled && !clues.rules().sums().empty(); }
};

/// The editor's puzzle for a day, if there is one.
using Schedule = std::function<std::optional<Puzzle>(Date)>;

/// The editor's puzzle stands for every level of its day. The killer stays beside it. The schedule may be empty.
Puzzle puzzle_of(const Schedule& schedule, Date date, Edition edition);

/// A 9x9 of 1 to 5 stars. It depends on neither generator nor rater, so no release can change it.
Grid built_in_classic(Date date, int stars);
/// A 9x9 without clues, of two or three stars. No release can change it either.
Grid built_in_killer(Date date);
bool is_built_in(Date date, const Grid& clues);
/// Whether the grid is one of the day's puzzles, scheduled or built in, perhaps with more digits filled in.
bool is_position_of_day(const Schedule& schedule, Date date, const Grid& grid);

/// `today`, `yesterday`, or `2026-12-25`.
std::optional<Date> parse_day(std::string_view text, Date today);
Date days_after(Date date, int days);

}  // namespace sudoku::daily
