#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "row.hpp"

namespace sudoku::formats {

/// A blank for each `+5`, which HoDoKu and the forums write for a digit that the player has placed.
std::string blank_players_digits(std::string_view cells);

/// The same, but nothing unless `text` has such digits: a `+` also draws borders and joins rows.
std::optional<std::string> without_players_digits(std::string_view text);

/// In a row or two, players' digits may stand just where borders would, or a slip may put a border out of place. So the
/// pluses of all rows are taken as those of most.
void settle_pluses(Rows& rows);

}  // namespace sudoku::formats
