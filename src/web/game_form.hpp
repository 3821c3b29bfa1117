#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sudoku/core/result.hpp"
#include "sudoku/game/classic.hpp"
#include "visit.hpp"

namespace sudoku::web {

enum class Action { view, play, undo };

/// The game that a request carries, and what the player asks of it.
struct GameForm {
    game::Game game;
    Action action = Action::view;
    std::vector<game::Entry> entries{};  ///< The fields that are not empty.
};

struct Damage {
    std::string cause;
    std::optional<game::Game> sound_part{};  ///< The game up to its last good move, if the puzzle itself is sound.
};

Result<GameForm, Damage> read_game_form(const Visit& visit);

/// The link that opens a game at its present position.
http::Url position_url(const Visit& visit, const game::Game& game);

}  // namespace sudoku::web
