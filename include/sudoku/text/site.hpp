#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/text/play.hpp"

/// The sentences of the web pages.
namespace sudoku::text {

std::string rules(const Shape& shape);
std::string_view mode_rules(game::Mode mode);
/// `Free · 9×9 · ★★★ hard`, with a daily puzzle's date in place of the mode.
std::string caption(const game::Game& game, std::optional<int> stars, std::optional<std::chrono::year_month_day> date);
std::string iso_date(std::chrono::year_month_day date);
std::string day_ends_in(std::string_view time_zone);
Outcome sharing();

inline constexpr std::string_view vocabulary =
    "A good puzzle has one solution, and you can reach it without guessing. Cells are named by row and column: r2c5 is "
    "in row 2, column 5. "
    "Two cells see each other if they share a row, a column or a subgrid. A cell's candidates are the digits that it "
    "could still take.";
inline constexpr std::string_view legend =
    "Filled circles are the pattern, or true along a chain; open ones are false along it. A struck candidate goes. A "
    "solid arrow forces a digit in, and a dashed one forces it out.";
inline constexpr std::string_view about_embedding =
    "Put a playable puzzle on any site. It sets no cookies and tracks nobody.";
inline constexpr std::string_view about_printing =
    "Use your browser's Print command. This page's link gives the same puzzles again.";

/// Why a request is not served.
enum class Refusal { not_found, wrong_method, body_too_large, link_too_long, not_a_form, body_cut_short, busy };
Outcome describe(Refusal refusal);

Outcome damaged_link(std::string_view cause);
Outcome unusable_link(std::string_view cause);
Outcome no_such_level();
inline constexpr std::string_view play_easy_instead = "Play an easy 4×4";
/// The link that goes on from the last good move.
std::string continue_after(std::size_t move_count);

std::string faulty_field(std::string_view field, std::string_view clause);
std::string wrong_value(std::string_view field, std::string_view value, std::string_view expected);
std::string number_range(std::string_view lowest, std::string_view highest);
std::string one_of(std::span<const std::string_view> choices);
std::string no_such_cell(std::string_view name);
std::string filled_twice(std::string_view name);
inline constexpr std::string_view date_format = "a date such as 2026-12-25";
inline constexpr std::string_view colour_format = "a colour of three or six hex digits, such as 1a56a8";
inline constexpr std::string_view title_too_long = "a title has at most 300 bytes";
inline constexpr std::string_view too_rare =
    "such puzzles are too rare to make while you wait; the command line can search for longer";

inline constexpr std::string_view missing = "it is missing";
inline constexpr std::string_view must_keep_clues = "it must have the puzzle's size and all of its clues";
inline constexpr std::string_view expected_string = "expected a string";
inline constexpr std::string_view expected_whole_number = "expected a whole number";
inline constexpr std::string_view expected_object = "expected a JSON object";
inline constexpr std::string_view no_nesting = "arrays and nested objects are not taken";
inline constexpr std::string_view too_many_members = "an object has at most 100 members";
/// From the parser's own message.
std::string malformed_json(std::string_view message);

}  // namespace sudoku::text
