#include "game_panel.hpp"

#include <algorithm>

#include "hint_view.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/formats/writer.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/logic/wording.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/rules/wording.hpp"
#include "web/daily/daily.hpp"
#include "web/site/choices.hpp"
#include "web/site/language_picker.hpp"

namespace sudoku::web {
namespace {

using game::Mode;
using play::Effect;

void write_button(html::Writer& out, play::Action action, std::string_view name, bool enabled = true) {
    const std::string_view id = std::ranges::find(play::buttons, action, &play::Button::action)->id;
    out.put<R"( <button name="do" value="{}"{}>{}</button>)">(id, html::flag<"disabled">(!enabled), name);
}

std::string_view hint_label(const Catalog& words, const play::HintShown* shown) {
    if (shown == nullptr) return words("Hint");
    return shown->stage == play::HintStage::where_to_look ? words("Why?") : words("Apply");
}

std::string_view switch_label(const Catalog& words, Mode mode) {
    if (mode == Mode::classic) return words("Classic mode");
    return mode == Mode::free ? words("Free mode") : words("Lists mode");
}

void write_play_again(html::Writer& out, const Visit& visit, const GameForm& form, bool focused) {
    const Catalog& words = visit.words;
    out.put<R"(<a id="again" class="button primary" href="{}"{}>{}</a>)">(
        with_position(visit.game_url(), game::Game(form.game.puzzle(), form.game.mode()), form.caption),
        html::flag<R"(autofocus aria-describedby="status")">(focused), words("Play Again"));
}

// Enter presses the first submit button, so that must be Play.
void write_actions(html::Writer& out, const Visit& visit, const GameForm& form, const Effect& effect, Aids aids) {
    const Catalog& words = visit.words;
    const game::Game& game = form.game;
    out.put<R"(<p id="actions">)">();
    if (game.mode() == Mode::classic && game.solved()) {
        write_play_again(out, visit, form, effect.turn.kind != game::Turn::Kind::none);
    } else {
        out.put<R"(<button class="primary" name="do" value="play">{}</button>)">(words("Play"));
    }
    if (game.mode() == Mode::classic) {
        if (game.can_undo()) write_button(out, play::Action::undo, words("Undo"));
    } else {
        write_button(out, play::Action::undo, words("Undo"), game.can_undo());
        write_button(out, play::Action::redo, words("Redo"), game.can_redo());
        if (aids.hints) write_button(out, play::Action::hint, hint_label(words, effect.hint_on_show()));
        write_button(out, play::Action::check, words("Check"));
    }
    out.put<"</p>\n">();
}

void write_status(html::Writer& out, const Effect& effect, const i18n::Outcome& outcome) {
    out.put<R"(<p id="status" role="status"{}>)">(
        html::flag<R"(class="illegal")">(effect.turn.illegal() || !effect.turn.ruling.legal()));
    if (!outcome.headline.empty()) out.put<"<strong>{}</strong> ">(outcome.headline);
    out.put<"{}</p>\n">(outcome.detail);
}

void write_share_links(html::Writer& out, const Visit& visit, const GameForm& form) {
    const Catalog& words = visit.words;
    const auto write_link = [&](std::string_view name, const game::Game& game) {
        const http::Url link = with_position(visit.url("/"), game, form.caption);
        out.put<R"(<p class="share"><a href="{}"{}>{}</a> <input readonly aria-label="{}" value="{}"></p>)">(
            link, html::flag<R"(target="_blank")">(visit.embedded()), name, name,
            with_position(visit.public_url("/"), game, form.caption));
    };
    write_link(words("Link to the puzzle"), game::Game(form.game.puzzle(), form.game.mode()));
    write_link(words("Link to this position"), game::condensed(form.game, form.game.mode()));
    if (form.game.rules().is_classic()) {
        std::string position;
        formats::append_puzzle(position, form.game.grid(), formats::Format::pretty);
        out.put<
            R"(<p class="share"><label for="forum">{}</label> <textarea id="forum" readonly rows="4">{}</textarea></p>)">(
            words("The position as text, for a forum"), position);
    }
    if (!visit.embedded())
        out.put<R"(<a href="{}">{}</a>)">(visit.url("/print").with("puzzle", to_text(form.game.puzzle())),
                                          words("Print this puzzle"));
}

/// What the last action has made worth offering.
void write_offers(html::Writer& out, const Visit& visit, const GameForm& form, const Effect& effect) {
    const Catalog& words = visit.words;
    out.put<R"(<div id="offers">)">();
    if (effect.found_mistake())
        write_button(out, play::Action::rewind, words("Go back to before the first wrong move"));
    if (std::holds_alternative<play::Shared>(effect.news)) write_share_links(out, visit, form);
    write_step_offers(out, visit, form, effect);
    if (form.game.mode() != Mode::classic && form.game.solved()) write_play_again(out, visit, form, false);
    if (form.game.solved() && form.caption.stars) {
        const http::Url route = visit.embedded() ? visit.game_url() : visit.url("/new");
        out.put<R"( <a class="button" href="{}">{}</a>)">(http::Url(route)
                                                              .with("size", std::to_string(form.game.layout().size()))
                                                              .with("variant", rules::Kind::of(form.game.rules()).ids())
                                                              .with("stars", std::to_string(*form.caption.stars))
                                                              .with("mode", game::id_of(form.game.mode())),
                                                          words("Another like this"));
    }
    out.put<"</div>\n">();
}

void write_secondary(html::Writer& out, const Catalog& words, const game::Game& game, Aids aids) {
    out.put<R"(<p id="aids">)">();
    if (game.mode() != Mode::classic)
        out.put<R"(<button name="do" value="candidates" aria-pressed="{}">{}</button>)">(
            game.automatic_candidates() ? "true" : "false", words("Auto candidates"));
    if (game.mode() == Mode::free) write_button(out, play::Action::note, words("Notes"));
    out.put<R"(</p><div id="pad"></div><details id="more"><summary>{}</summary><div><p id="extras">)">(words("More"));
    write_button(out, play::Action::share, words("Share"));
    if (game.mode() != Mode::classic) {
        if (aids.solution) write_button(out, play::Action::reveal, words("Reveal a cell"));
        if (aids.solution) write_button(out, play::Action::solve, words("Show the solution"));
        write_button(out, play::Action::restart, words("Restart"));
    }
    for (const Mode mode : game::modes) {
        if (mode != game.mode())
            out.put<R"( <button name="switch" value="{}">{}</button>)">(game::id_of(mode), switch_label(words, mode));
    }
    out.put<R"(</p><div id="help"><h2>{}</h2><p>{}<p>{}</div></div></details>)">(
        words("How to play"), rules::all_rules_stated(words, game.rules()), play::mode_rules(words, game.mode()));
}

/// What a variant adds to the rules stays in sight. Of the cages' sets, the script shows only the selected cell's.
void write_variant_help(html::Writer& out, const Catalog& words, const game::Game& game) {
    const Layout& layout = game.layout();
    if (!game.rules().sums().empty()) {
        out.put<R"(<details id="sets"><summary>{}</summary><ul>)">(words("Possible sets of digits"));
        for (const Sum& cage : game.rules().sums()) {
            std::string names;
            for (const Cell cell : cage.cells) names.append(names.empty() ? "" : " ").append(cell_name(layout, cell));
            out.put<R"(<li data-cells="{}">{})">(names, play::possible_sets(words, game, cage));
        }
        out.put<"</ul></details>">();
    }
    out.put<R"(<p id="rules">{}</p>)">(rules::added_rules(words, rules::Kind::of(game.rules())));
}

/// For a newcomer to the front page.
void write_invitation(html::Writer& out, const Visit& visit) {
    const Catalog& words = visit.words;
    out.put<R"(<nav id="start" aria-label="{}"><a class="button" href="{}">{}</a>)">(
        words("New game"), visit.url("/daily"),
        visit.site.has_schedule() ? words("Today's puzzle") : words("Today's 9×9"));
    write_level_links(out, words, visit.url("/new"));
    out.put<"</nav>">();
}

}  // namespace

void write_panel(html::Writer& out, const Visit& visit, const GameForm& form, const Effect& effect,
                 const i18n::Outcome& outcome, Aids aids) {
    const game::Game& game = form.game;
    out.put<R"(<div id="panel">)">();
    write_actions(out, visit, form, effect, aids);
    write_status(out, effect, outcome);
    write_offers(out, visit, form, effect);
    const auto write_rest = [&](html::Writer& target) { write_secondary(target, visit.words, game, aids); };
    if (game.rules().is_classic() && aids.solution) {
        const std::size_t variant = 2 * static_cast<std::size_t>(game.mode()) + (game.automatic_candidates() ? 1 : 0);
        out.put(visit.fragments().shelf(Fragments::Part::panel, game.layout().size()).get(variant, write_rest));
    } else {
        write_rest(out);
    }
    if (!game.rules().is_classic()) write_variant_help(out, visit.words, game);
    if (form.caption.date && !visit.embedded()) write_calendar(out, visit, dated_issue(visit, form));
    if (visit.has_no_fields() && !visit.embedded()) write_invitation(out, visit);
    write_language_picker(out, visit);
    out.put<"</div>">();
}

}  // namespace sudoku::web
