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

/// Decides whether the pluses of a grid are borders or mark players' digits. One row can mislead: its digits may stand
/// just where borders would, or a typo may move a border. So all rows follow the majority.
void resolve_pluses(Rows& rows);

}  // namespace sudoku::formats
