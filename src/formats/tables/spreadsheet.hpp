#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What spreadsheets and data libraries make of a cell's value.
namespace sudoku::formats {

/// `#N/A`, `#REF!`, `#DIV/0!` and their kin in other languages.
bool is_spreadsheet_error(std::string_view field);

/// `5.3007E+80`: a row of digits that was taken for a number.
bool is_rounded_number(std::string_view field);

/// The digits of a row of them that was taken for a number and not rounded: `530070.0`, `5.30070E+5` or `530.070`.
std::optional<std::string> digits_of_long_number(std::string_view field);

/// The value of `5.`, `5.0`, `5E+00` or `1.2E+01`.
std::optional<int> whole_decimal(std::string_view word);

/// `None`, `null`, `NaN`, `-1` and the like, which stand for a blank.
bool is_null_word(std::string_view word);

/// Without spaces and quotes, and without the `="05"` or `'05` that keep a number as text.
std::string_view unquoted(std::string_view field);

}  // namespace sudoku::formats
