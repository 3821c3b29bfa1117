#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/core/result.hpp"
#include "sudoku/play/play.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// What the page says about a puzzle. It travels with the game, so that a move needs no rater.
struct Caption {
    std::optional<int> stars{};
    std::optional<Date> date{};  ///< Of a daily puzzle.
};

/// The game that a request carries, and what the player asks of it.
struct GameForm {
    game::Game game;
    Caption caption{};
    play::Command command{};             ///< Without its entries.
    std::vector<game::Entry> entries{};  ///< Without the fields that are empty in an empty cell.
};

struct Damage {
    std::string cause;
    std::optional<game::Game> sound_part{};  ///< The game up to its last good move, if the puzzle itself is sound.
};

Result<GameForm, Damage> read_game_form(const Visit& visit);

/// Adds to a game route what opens a puzzle, without any move.
http::Url with_puzzle(http::Url route, const Grid& puzzle, game::Mode mode, const Caption& caption);
/// The same for a game at its present position.
http::Url with_position(http::Url route, const game::Game& game, const Caption& caption = {});

}  // namespace sudoku::web
