#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "sudoku/core/grid.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/logic/rating.hpp"

/// Which puzzle a day has: the editor's, or else a built-in one.
namespace sudoku::daily {

/// One day's puzzle.
struct Issue {
    Date date{};
    Grid puzzle{};
    std::optional<int> stars{};  ///< The built-in killer has none.
    bool scheduled = false;      ///< It is the editor's.
};

/// The editor's puzzle for a day, if there is one.
using Schedule = std::function<std::optional<Issue>(Date)>;

/// One of a day's built-in puzzles.
struct Edition {
    int stars = logic::usual_stars;
    bool killer = false;
};

Issue built_in_issue(Date date, Edition edition);
/// The editor's puzzle stands for every level of its day. The killer stays beside it. The schedule may be empty.
Issue issue_of(const Schedule& schedule, Date date, Edition edition);
bool is_built_in(Date date, const Grid& puzzle);

/// `today`, `yesterday`, or `2026-12-25`.
std::optional<Date> parse_day(std::string_view text, Date today);
Date days_after(Date date, int days);

}  // namespace sudoku::daily
