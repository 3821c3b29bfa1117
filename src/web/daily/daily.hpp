#pragma once

#include <optional>

#include "sudoku/daily/issue.hpp"
#include "sudoku/http/html_writer.hpp"
#include "web/game/game_form.hpp"

/// The site's column: which day is asked for, and what may be told of it today.
namespace sudoku::web {

struct DayAsked {
    std::optional<Date> date{};  ///< None for today, whenever that is.
    daily::Edition edition{};
};

/// From the fields `date`, `stars` and `variant`.
DayAsked read_day(const Visit& visit, Fields& fields);
/// Why a day's puzzle cannot be had.
enum class Withheld {
    not_out_yet,
    only_on_server,  ///< This is a browser's copy of a site with a schedule.
};
/// Every route takes a daily puzzle from here, so that none gives away a scheduled one before its day.
Result<daily::Issue, Withheld> published_issue(const Visit& visit, Date date, daily::Edition edition);
http::Response refuse(const Visit& visit, Withheld reason);

/// Under `solutions = next-day`, whether a puzzle is today's or is dated no earlier.
bool holds_back_solution(const Visit& visit, const Grid& puzzle, std::optional<Date> date = {});
/// Of a game that has a date.
daily::Issue dated_issue(const Visit& visit, const GameForm& form);

/// Below a daily game: the days before and after, and the day's other puzzles.
void write_calendar(html::Writer& out, const Visit& visit, const daily::Issue& issue);
/// For the home page.
void write_puzzles_of_day(html::Writer& out, const Visit& visit, Date date);

/// `Sudoku for 25 December 2026`.
std::string daily_title(const Catalog& words, Date date);
/// `Sudoku, 9×9, killer. It has 3 stars (hard).`
std::string daily_summary(const Catalog& words, const Grid& puzzle, std::optional<int> stars);
/// For the head of a daily puzzle's page: what a shared link shows, and the feed.
html::Fragment link_preview(const Visit& visit, const daily::Issue& issue);
/// Adds to a route what asks for this issue.
http::Url with_issue(http::Url route, const daily::Issue& issue);
http::Url preview_url(const Visit& visit, const Grid& puzzle);

inline constexpr int preview_width = 1200;
inline constexpr int preview_height = 630;

}  // namespace sudoku::web
