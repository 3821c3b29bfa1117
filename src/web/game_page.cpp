#include "game_page.hpp"

#include <utility>

#include "board_table.hpp"
#include "error_page.hpp"
#include "game_form.hpp"
#include "page.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/text/board.hpp"

namespace sudoku::web {
namespace {

game::Turn apply(GameForm& form) {
    switch (form.action) {
        case Action::play: return game::play_turn(form.game, form.entries);
        case Action::undo: return game::undo_turn(form.game);
        case Action::view: break;
    }
    return {};
}

http::Response damaged_link_page(const Visit& visit, const Damage& damage) {
    const text::Outcome outcome = text::damaged_link(damage.cause);
    if (!damage.sound_part) return error_page(visit, http::Status::bad_request, outcome);
    const Offer offer{position_url(visit, *damage.sound_part), text::continue_after(damage.sound_part->moves().size())};
    return error_page(visit, http::Status::bad_request, outcome, offer);
}

void write_status(html::Writer& out, const text::Outcome& outcome, bool illegal) {
    out.put<R"(<p id="status" role="status"{}>)">(html::flag<R"(class="illegal")">(illegal));
    if (!outcome.headline.empty()) out.put<"<strong>{}</strong> ">(outcome.headline);
    out.put<"{}</p>\n">(outcome.detail);
}

// Enter presses the first submit button, so that must be Play.
void write_buttons(html::Writer& out, const Visit& visit, const game::Game& game, const game::Turn& turn) {
    out.put<R"(<p class="actions">)">();
    if (game.solved()) {
        out.put<R"(<a class="button primary" href="{}"{}>{}</a>)">(
            position_url(visit, game::Game(game.puzzle())),
            html::flag<R"(autofocus aria-describedby="status")">(turn.kind != game::Turn::Kind::none),
            text::label::play_again);
    } else {
        out.put<R"(<button class="primary" name="do" value="play">{}</button>)">(text::label::play);
    }
    if (game.can_undo()) out.put<R"( <button name="do" value="undo">{}</button>)">(text::label::undo);
    out.put<"</p>">();
}

const html::Fragment& help_section(const Shape& shape) {
    return html::once_per_key(shape.size(), [&](html::Writer& out) {
        out.put<R"(<section class="help"><h2>{}</h2><p>{}</p><p>{}</p></section>)">(
            text::label::how_to_play, text::rules(shape), text::classic_rules());
    });
}

}  // namespace

http::Response game_page(const Visit& visit) {
    Result<GameForm, Damage> form = read_game_form(visit);
    if (!form) return damaged_link_page(visit, form.error());
    const game::Turn turn = apply(*form);
    const game::Game& game = form->game;
    const text::Outcome outcome = text::describe(game, turn);
    if (!turn.illegal()) form->entries.clear();

    // A screen reader says the title first, so the title carries the outcome.
    const std::string tagline = std::string(text::label::classic) + " · " + text::size_name(game.shape().size());
    html::Writer out = begin_page(visit, outcome.headline, tagline);
    // With autocomplete on, Back would put the last digit into its field again.
    out.put<R"(<form id="game" method="post" action="{}" autocomplete="off" spellcheck="false">
<input type="hidden" name="puzzle" value="{}"><input type="hidden" name="moves" value="{}">
)">(visit.url("/"), to_text(game.puzzle()), game::encode_moves(game.moves()));
    write_board(out, {game, turn, form->entries, game::resume_at(game, turn)});
    out.put<R"(<div class="panel">)">();
    write_status(out, outcome, turn.illegal());
    write_buttons(out, visit, game, turn);
    out.put(help_section(game.shape()));
    out.put<"</div></form>">();
    return end_page(std::move(out));
}

}  // namespace sudoku::web
