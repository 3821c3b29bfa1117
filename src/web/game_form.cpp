#include "game_form.hpp"

#include <algorithm>
#include <utility>

#include "sudoku/core/notation.hpp"
#include "sudoku/game/move_list.hpp"
#include "sudoku/logic/technique.hpp"
#include "sudoku/text/board.hpp"
#include "sudoku/text/site.hpp"

namespace sudoku::web {
namespace {

/// Returns whether there is any cell field.
bool read_entries(const Visit& visit, GameForm& form) {
    const game::Game& game = form.game;
    bool any = false;
    CellSet seen;
    form.entries.reserve(visit.form.fields().size());
    for (const auto& [name, value] : visit.form.fields()) {
        // An empty field means something only where it can erase.
        if (value.empty() && any && game.mode() == game::Mode::classic) continue;
        const std::optional<Coordinates> place = parse_cell_name(name);
        if (!place) continue;
        any = true;
        const std::optional<Cell> cell = cell_at(game.shape(), *place);
        if (value.empty() && (!cell || game.grid()[*cell] == game.puzzle()[*cell])) continue;
        if (!cell) throw BadField{std::string(name), text::no_such_cell(name)};
        if (!seen.contains(*cell)) {
            seen.insert(*cell);
            form.entries.push_back({*cell, value});
        } else if (std::ranges::find(form.entries, *cell, &game::Entry::cell)->typed != value) {
            throw BadField{std::string(name), text::filled_twice(name)};
        }
    }
    return any;
}

void read_request(const Visit& visit, GameForm& form) {
    form.caption = {visit.number("stars", 1, logic::max_stars), read_date(visit)};
    const bool classic = form.game.mode() == game::Mode::classic;
    const auto allowed =
        std::span(action_ids).first(classic ? static_cast<std::size_t>(Action::note) : action_ids.size());
    if (const auto action = visit.choice("do", allowed)) form.action = static_cast<Action>(*action);
    if (const auto mode = read_mode(visit, "switch")) {
        form.game = game::condensed(form.game, *mode);
        return;
    }
    if (form.action == Action::undo || form.action == Action::redo) return;
    if (read_entries(visit, form) && form.action == Action::view) form.action = Action::play;
    if (form.action == Action::hint) form.hints_seen = visit.number("stage", 0, 2).value_or(0);
    if (form.action == Action::reveal && !visit.field("cell").empty())
        form.selected = read_cell(visit, form.game.shape());
}

}  // namespace

std::optional<game::Mode> read_mode(const Visit& visit, std::string_view field) {
    const std::optional<std::size_t> index = visit.choice(field, game::mode_ids);
    return index ? std::optional(static_cast<game::Mode>(*index)) : std::nullopt;
}

Cell read_cell(const Visit& visit, const Shape& shape) {
    const std::optional<Coordinates> place = parse_cell_name(visit.field("cell"));
    const std::optional<Cell> cell = place ? cell_at(shape, *place) : std::nullopt;
    if (!cell) throw BadField{"cell", text::no_such_cell(visit.field("cell"))};
    return *cell;
}

std::optional<Grid> read_playable_puzzle(const Visit& visit) {
    std::optional<Grid> puzzle = visit.grid("puzzle");
    const std::optional<Clash> clash = puzzle ? first_clash(*puzzle) : std::nullopt;
    if (clash) throw BadField{"puzzle", text::faulty_field("puzzle", text::describe(puzzle->shape(), *clash))};
    return puzzle;
}

std::optional<std::chrono::year_month_day> read_date(const Visit& visit) {
    const std::string_view value = visit.field("date");
    if (value.empty()) return std::nullopt;
    const auto part = [&](std::size_t start, std::size_t length) {
        unsigned number = 0;
        for (const char c : value.substr(std::min(start, value.size()), length))
            number = number * 10 + static_cast<unsigned>(c & 15);
        return number;
    };
    const auto date =
        std::chrono::year(static_cast<int>(part(0, 4))) / std::chrono::month(part(5, 2)) / std::chrono::day(part(8, 2));
    if (!date.ok() || date.year() < std::chrono::year(1970) || text::iso_date(date) != value) {
        throw BadField{"date", text::wrong_value("date", value, text::date_format)};
    }
    return date;
}

Result<GameForm, Damage> read_game_form(const Visit& visit) {
    std::optional<GameForm> form;
    try {
        const Grid puzzle = read_playable_puzzle(visit).value_or(visit.site.board);
        game::Replay replay =
            game::replay(puzzle, visit.field("moves"), read_mode(visit).value_or(game::Mode::classic));
        if (replay.fault) return Damage{text::describe(*replay.fault), std::move(replay.game)};
        read_request(visit, form.emplace(GameForm{std::move(replay.game)}));
        return std::move(*form);
    } catch (const BadField& bad) {
        return Damage{bad.cause, form ? std::optional(form->game) : std::nullopt};
    }
}

http::Url with_position(http::Url route, const game::Game& game, const Caption& caption) {
    constexpr std::size_t most_moves_in_link = 2000;
    const bool too_long = game.moves().size() > most_moves_in_link;
    route.with("puzzle", to_text(game.puzzle()));
    if (game.mode() != game::Mode::classic) route.with("mode", game::mode_ids[static_cast<std::size_t>(game.mode())]);
    if (caption.stars) route.with("stars", std::to_string(*caption.stars));
    if (caption.date) route.with("date", text::iso_date(*caption.date));
    return route.with("moves", too_long ? game::encode_moves(game::condensed(game, game.mode()).moves())
                                        : game::encode_moves(game.moves()));
}

}  // namespace sudoku::web
