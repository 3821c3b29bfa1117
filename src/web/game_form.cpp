#include "game_form.hpp"

#include <algorithm>
#include <utility>

#include "sudoku/core/notation.hpp"
#include "sudoku/game/move_list.hpp"
#include "sudoku/text/board.hpp"
#include "sudoku/text/reading.hpp"
#include "sudoku/text/site.hpp"

namespace sudoku::web {
namespace {

Result<Grid, Damage> read_puzzle(const Visit& visit) {
    const std::string_view field = visit.field("puzzle");
    if (field.empty()) return visit.site.board;
    const auto puzzle = parse_grid(field);
    if (!puzzle) return Damage{text::faulty_puzzle(text::describe(puzzle.error(), field))};
    if (const auto clash = first_clash(*puzzle))
        return Damage{text::faulty_puzzle(text::describe(puzzle->shape(), *clash))};
    return *puzzle;
}

/// Returns the cause, if a field is damaged.
std::optional<std::string> read_entries(const Visit& visit, GameForm& form) {
    for (const auto& [name, value] : visit.form.fields()) {
        const std::optional<Coordinates> place = value.empty() ? std::nullopt : parse_cell_name(name);
        if (!place) continue;
        const std::optional<Cell> cell = cell_at(form.game.shape(), *place);
        if (!cell) return text::no_such_cell(name);
        const auto earlier = std::ranges::find(form.entries, *cell, &game::Entry::cell);
        if (earlier == form.entries.end()) {
            form.entries.push_back({*cell, value});
        } else if (earlier->typed != value) {
            return text::filled_twice(name);
        }
    }
    return std::nullopt;
}

std::optional<std::string> read_action(const Visit& visit, GameForm& form) {
    const std::string_view mode = visit.field("mode");
    if (!mode.empty() && mode != "classic") return text::unknown_value("mode", mode);
    const std::string_view action = visit.field("do");
    if (action == "undo") {
        form.action = Action::undo;
        return std::nullopt;
    }
    if (!action.empty() && action != "play") return text::unknown_value("do", action);

    std::optional<std::string> cause = read_entries(visit, form);
    const auto is_cell_field = [](const http::Form::Field& field) { return parse_cell_name(field.name).has_value(); };
    if (!action.empty() || std::ranges::any_of(visit.form.fields(), is_cell_field)) form.action = Action::play;
    return cause;
}

}  // namespace

Result<GameForm, Damage> read_game_form(const Visit& visit) {
    const Result<Grid, Damage> puzzle = read_puzzle(visit);
    if (!puzzle) return puzzle.error();
    game::Replay replay = game::replay(*puzzle, visit.field("moves"));
    if (replay.fault) return Damage{text::describe(*replay.fault), std::move(replay.game)};

    GameForm form{std::move(replay.game)};
    if (auto cause = read_action(visit, form)) return Damage{std::move(*cause), std::move(form.game)};
    return form;
}

http::Url position_url(const Visit& visit, const game::Game& game) {
    return visit.url("/").with("puzzle", to_text(game.puzzle())).with("moves", game::encode_moves(game.moves()));
}

}  // namespace sudoku::web
