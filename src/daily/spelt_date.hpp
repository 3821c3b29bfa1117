#pragma once

#include <optional>
#include <string_view>

#include "sudoku/core/numbers.hpp"

namespace sudoku::daily {

/// A date as someone or some spreadsheet wrote it. Only numbers with the year last can have two readings.
struct SpeltDate {
    enum class Kind {
        none,
        plain,         ///< `day_first` is its one reading, if that is a date at all.
        either_order,  ///< As `3/4/2027`, and also `30/4/2027`, which shows the order of its file.
        open_year,     ///< As `27-04-03`.
        serial,        ///< A spreadsheet's count of days, from one of two starts.
    };

    Kind kind = Kind::none;
    std::optional<Date> day_first{};
    std::optional<Date> month_first{};
    std::string_view text{};
    std::string_view rest{};  ///< Of the line, after the date, any time of day, and the separator.
};

/// The date at the start of a line.
SpeltDate read_spelt_date(std::string_view line);

}  // namespace sudoku::daily
