#include "spelt_date.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "sudoku/core/typed_text.hpp"

namespace sudoku::daily {
namespace {

using Kind = SpeltDate::Kind;

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view ascii_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view column_separators = " \t,;|";
constexpr auto month_names =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july", "august",
                                     "september", "october", "november", "december"});
constexpr auto weekday_names =
    std::to_array<std::string_view>({"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});

/// Takes the longest start that has only these characters.
std::string_view take_run(std::string_view& text, std::string_view characters) {
    const std::string_view run = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(run.size());
    return run;
}

bool take_one_of(std::string_view& text, std::initializer_list<std::string_view> starts) {
    const auto* start = std::ranges::find_if(starts, [&](std::string_view each) { return text.starts_with(each); });
    if (start != starts.end()) text.remove_prefix(start->size());
    return start != starts.end();
}

/// Takes a name, or three or more of its first letters. Gives its number from 1, or 0.
int take_name(std::string_view& text, std::span<const std::string_view> names) {
    std::string_view rest = text;
    const std::string word = lower_case(take_run(rest, ascii_letters));
    const auto name = std::ranges::find_if(names, [&](std::string_view each) { return each.starts_with(word); });
    if (word.size() < 3 || name == names.end()) return 0;
    text = rest;
    return static_cast<int>(name - names.begin()) + 1;
}

struct DatePart {
    int value = 0;
    std::size_t digits = 0;  ///< 0 for the name of a month.
};

std::optional<DatePart> take_part(std::string_view& text) {
    if (const int month = take_name(text, month_names)) return DatePart{month};
    const std::string_view digits = take_run(text, decimal_digits);
    if (digits.empty() || digits.size() == 3 || digits.size() > 4) return std::nullopt;
    take_one_of(text, {"st", "nd", "rd", "th"});
    return DatePart{parse_number(digits).value(), digits.size()};
}

void skip_time_of_day(std::string_view& text) {
    std::string_view rest = text;
    if (!take_one_of(rest, {"T", " "})) return;
    const std::size_t hour_digits = take_run(rest, decimal_digits).size();
    if (hour_digits < 1 || hour_digits > 2 || !rest.starts_with(':')) return;
    take_run(rest, "0123456789:.Z");
    take_one_of(rest, {" AM", " PM", " am", " pm"});
    text = rest;
}

std::optional<Date> date_of(DatePart year, DatePart month, DatePart day) {
    constexpr int century = 2000;
    constexpr int first_year = 1970;
    if (year.digits < 2 || month.digits > 2 || day.digits == 0 || day.digits > 2) return std::nullopt;
    const int whole_year = year.digits == 2 ? century + year.value : year.value;
    const Date date = std::chrono::year(whole_year) / month.value / day.value;
    return date.ok() && whole_year >= first_year ? std::optional(date) : std::nullopt;
}

SpeltDate read_parts(const std::array<DatePart, 3>& parts, char joint) {
    const auto& [first, second, third] = parts;
    if (first.digits == 4) return {Kind::plain, date_of(first, second, third)};
    if (first.digits == 0) return {Kind::plain, date_of(third, first, second)};
    // Whoever joins the numbers with dots puts the day first.
    if (second.digits == 0 || joint == '.') return {Kind::plain, date_of(third, second, first)};
    if (joint == '-' && third.digits < 4) return {Kind::open_year};
    return {Kind::either_order, date_of(third, second, first), date_of(third, first, second)};
}

SpeltDate take_date(std::string_view& text) {
    constexpr std::size_t serial_digits = 5;
    constexpr std::size_t compact_digits = 8;
    const std::size_t digits = std::min(text.find_first_not_of(decimal_digits), text.size());
    if (digits == serial_digits || digits == compact_digits) {
        const int number = parse_number(take_run(text, decimal_digits)).value();
        if (digits == serial_digits) return {Kind::serial};
        return {Kind::plain, date_of({number / 10'000, 4}, {number / 100 % 100, 2}, {number % 100, 2})};
    }
    if (take_name(text, weekday_names) != 0) take_run(text, " ,.");
    std::array<DatePart, 3> parts;
    std::string_view joint;
    for (DatePart& part : parts) {
        if (&part != parts.data()) joint = take_run(text, " -/.,");
        const std::optional<DatePart> taken = take_part(text);
        if (!taken) return {};
        part = *taken;
    }
    return read_parts(parts, joint.empty() ? ' ' : joint.front());
}

}  // namespace

SpeltDate read_spelt_date(std::string_view line) {
    take_run(line, " \t\"'");
    std::string_view rest = line;
    SpeltDate date = take_date(rest);
    date.text = line.substr(0, line.size() - rest.size());
    skip_time_of_day(rest);
    take_one_of(rest, {"\"", "'"});
    const bool ends = rest.empty() || !take_run(rest, column_separators).empty();
    if (date.kind == Kind::none || !ends) return {.text = line.substr(0, line.find_first_of(column_separators))};
    date.rest = rest;
    return date;
}

}  // namespace sudoku::daily
