#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/format_table.hpp"

/// The sites whose links hold a puzzle. A link is parsed, never fetched.
namespace sudoku::formats {

/// Gives nothing for a link that is not of its kind.
using ReadLink = Entries(const Link& link, const Source& source);

ReadLink read_site_link, read_daily_link, read_sudoku_exchange_link, read_sudokuwiki_link;

std::optional<std::string_view> parameter(const Link& link, std::string_view name);

/// The last segment of the path.
std::string_view page_of(const Link& link);

/// A 9x9 puzzle from a parameter, which has a character a cell or else a code that `expand` turns into that.
Entry read_link_cells(std::string_view value, std::optional<std::string> (*expand)(std::string_view), std::size_t line);

}  // namespace sudoku::formats
