#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/core/result.hpp"
#include "sudoku/game/turn.hpp"
#include "visit.hpp"

namespace sudoku::web {

/// The values of the field `do`. Classic mode has the first two; those from `check` on need the solver.
enum class Action { play, undo, share, note, redo, restart, candidates, check, rewind, hint, reveal, solve, view };
inline constexpr auto action_ids = std::to_array<std::string_view>(
    {"play", "undo", "share", "note", "redo", "restart", "candidates", "check", "rewind", "hint", "reveal", "solve"});

/// What the page says about a puzzle. It travels with the game, so that a move needs no rater.
struct Caption {
    std::optional<int> stars{};
    std::optional<std::chrono::year_month_day> date{};  ///< Of a daily puzzle.
};

/// The game that a request carries, and what the player asks of it.
struct GameForm {
    game::Game game;
    Caption caption{};
    Action action = Action::view;
    std::vector<game::Entry> entries{};  ///< Without the fields that are empty in an empty cell.
    int hints_seen = 0;                  ///< The stages of the present hint.
    std::optional<Cell> selected{};
};

struct Damage {
    std::string cause;
    std::optional<game::Game> sound_part{};  ///< The game up to its last good move, if the puzzle itself is sound.
};

Result<GameForm, Damage> read_game_form(const Visit& visit);

std::optional<game::Mode> read_mode(const Visit& visit, std::string_view field = "mode");
/// The field `cell`, which must be there.
Cell read_cell(const Visit& visit, const Shape& shape);
/// The field `puzzle`, whose clues must not clash.
std::optional<Grid> read_playable_puzzle(const Visit& visit);
/// The field `date`, as YYYY-MM-DD.
std::optional<std::chrono::year_month_day> read_date(const Visit& visit);

/// Adds to a game route what opens a game at its present position.
http::Url with_position(http::Url route, const game::Game& game, const Caption& caption = {});

}  // namespace sudoku::web
