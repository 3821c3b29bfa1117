#include "game_page.hpp"

#include <algorithm>
#include <utility>

#include "aids.hpp"
#include "board_table.hpp"
#include "game_panel.hpp"
#include "hint_view.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/rules/wording.hpp"
#include "web/daily/daily.hpp"
#include "web/routes.hpp"
#include "web/site/error_page.hpp"
#include "web/site/page.hpp"

namespace sudoku::web {
namespace {

http::Response damaged_link_page(const Visit& visit, const Damage& damage) {
    const Catalog& words = visit.words;
    const i18n::Outcome outcome(words("This link is damaged"), damage.cause);
    if (!damage.sound_part) return error_page(visit, http::Status::bad_request, outcome);
    const std::size_t move_count = damage.sound_part->moves().size();
    const Offer offer{
        with_position(visit.game_url(), *damage.sound_part),
        move_count == 0 ? std::string(words("Start this puzzle")) : words("Continue after move {number}", move_count)};
    return error_page(visit, http::Status::bad_request, outcome, offer);
}

void write_state(html::Writer& out, const GameForm& form, const play::Effect& effect) {
    const auto hidden = [&](std::string_view name, const auto& value) {
        out.put<R"(<input type="hidden" name="{}" value="{}">)">(name, value);
    };
    const game::Game& game = form.game;
    const bool assisted = std::ranges::count(game.moves(), game::Move::Kind::reveal, &game::Move::kind) > 0;
    out.put<R"(<div id="state"{}>)">(html::flag<R"(class="assisted")">(assisted));
    hidden("puzzle", to_text(game.puzzle()));
    hidden("moves", game::encode_history(game));
    if (game.mode() != game::Mode::classic) hidden("mode", game::id_of(game.mode()));
    if (form.set_aside) hidden("aside", game::encode_moves(form.set_aside->moves()));
    if (form.caption.stars) hidden("stars", *form.caption.stars);
    if (form.caption.date) hidden("date", iso_date(*form.caption.date));
    if (const play::HintShown* shown = effect.hint_on_show()) hidden("stage", static_cast<int>(shown->stage));
    out.put<"</div>\n">();
}

/// `Free · 9×9 · ★★★ hard`, with a daily puzzle's date in place of the mode and the size.
std::string caption_text(const Catalog& words, const GameForm& form) {
    constexpr std::string_view separator = " · ";
    std::string caption;
    if (form.caption.date) {
        caption = i18n::long_date(words, *form.caption.date);
    } else {
        caption.append(play::mode_name(words, form.game.mode()))
            .append(separator)
            .append(i18n::size_name(form.game.layout().size()));
    }
    if (const rules::Kind rules = rules::Kind::of(form.game.rules()); !rules.is_classic())
        caption.append(separator).append(rules::kind_name(words, rules));
    if (form.caption.stars) caption.append(separator).append(i18n::starred_level(words, *form.caption.stars));
    return caption;
}

BoardView view_of(const GameForm& form, const play::Effect& effect) {
    CellSet at_fault = effect.clashes_shown ? form.game.clashing_cells() | effect.wrong : CellSet();
    if (const play::HintShown* shown = effect.hint_on_show()) at_fault |= shown->hint.diagnosis.wrong;
    return {.game = form.game,
            .red = at_fault | effect.turn.faulty,
            .ringed = at_fault | effect.turn.ruling.rivals,
            .kept = effect.turn.illegal() ? std::span(form.entries) : std::span<const game::Entry>(),
            .focus = game::resume_at(form.game, effect.turn),
            // The hint draws candidates of its own.
            .show_marks = effect.step_explained() == nullptr};
}

html::Writer begin_game_page(const Visit& visit, const GameForm& form, std::string_view title) {
    if (!form.caption.date || visit.embedded() || visit.request.method == "POST") return begin_page(visit, title);
    const html::Fragment preview = link_preview(visit, dated_issue(visit, form));
    return begin_page(visit, title, &preview);
}

}  // namespace

http::Response play_and_render(const Visit& visit, GameForm& form) {
    form.command.entries = form.entries;
    const Aids aids = aids_of(visit, form);
    const std::optional<i18n::Outcome> withheld = withheld_aid(visit, aids, form.command.action);
    // What was typed is still played.
    if (withheld) form.command.action = form.entries.empty() ? play::Action::view : play::Action::play;
    const play::Effect effect = play::apply(form.game, form.command, visit.budget());
    const game::Game& game = form.game;
    i18n::Outcome outcome = withheld && !effect.turn.illegal() ? *withheld : play::describe(visit.words, game, effect);
    shorten_to_link(outcome, visit.words, form, effect);
    // A screen reader says the title first, so the title carries the outcome.
    html::Writer out = begin_game_page(visit, form, outcome.headline);
    // With autocomplete on, Back would put the last digit into its field again.
    out.put<R"(<form id="game" class="{} size-{}" method="post" action="{}" autocomplete="off" data-kind="{}">)">(
        game::id_of(game.mode()), game.layout().size(), visit.game_url(), rules::Kind::of(game.rules()).ids());
    write_state(out, form, effect);
    out.put<R"(<div id="sheet"><p id="caption"><span>{}</span></p>)">(caption_text(visit.words, form));
    write_board(out, visit, view_of(form, effect));
    write_overlay(out, form, effect);
    out.put<"</div>">();
    write_panel(out, visit, form, effect, outcome, aids);
    out.put<"</form>">();
    http::Response response = end_page_with_picker(visit, std::move(out));
    if (server_may_withhold(visit, form)) defer_to_server(response);
    return response;
}

http::Response game_page(const Visit& visit) {
    Result<GameForm, Damage> form = read_game_form(visit);
    return form ? play_and_render(visit, *form) : damaged_link_page(visit, form.error());
}

http::Response front_page(const Visit& visit) {
    return visit.site.home_on_front_page && visit.has_no_fields() ? home_page(visit) : game_page(visit);
}

Cost game_cost(const Visit& visit) {
    if (visit.field("mistakes") == "at-once" || !visit.field("link").empty()) return Cost::slow;
    const auto* button = std::ranges::find(play::buttons, visit.field("do"), &play::Button::id);
    return button != play::buttons.end() && button->searches ? Cost::slow : Cost::quick;
}

}  // namespace sudoku::web
