#include "hint_view.hpp"

#include "sudoku/logic/step_picture.hpp"
#include "sudoku/logic/wording.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/scene/svg.hpp"
#include "web/learn/figures.hpp"

namespace sudoku::web {
namespace {

int link_on_show(const GameForm& form, const logic::Step& step) {
    return form.link <= logic::link_count(step.evidence) ? form.link : 0;
}

scene::Scene hint_picture(const GameForm& form, const play::HintShown& shown) {
    const Layout& layout = form.game.layout();
    const coach::Hint& hint = shown.hint;
    scene::Scene scene = rules::blank_overlay(layout);
    if (hint.kind == coach::Hint::Kind::lost_candidate) rules::add_tint(scene, layout, {hint.candidate.cell});
    if (hint.kind != coach::Hint::Kind::step) return scene;
    if (shown.stage == play::HintStage::where_to_look) {
        logic::add_whereabouts(scene, layout, hint.step);
    } else {
        logic::add_evidence(scene, hint.position, hint.step, link_on_show(form, hint.step));
    }
    return scene;
}

}  // namespace

void write_overlay(html::Writer& out, const GameForm& form, const play::Effect& effect) {
    out.put<R"(<div id="overlay">)">();
    if (const play::HintShown* shown = effect.hint_on_show()) scene::write_svg(out, hint_picture(form, *shown), "");
    out.put<"</div>">();
}

void shorten_to_link(i18n::Outcome& outcome, const Catalog& words, const GameForm& form, const play::Effect& effect) {
    const logic::Step* step = effect.step_explained();
    if (step == nullptr || logic::link_count(step->evidence) == 0) return;
    outcome.detail = step_caption(words, form.game.rules(), *step, link_on_show(form, *step));
}

void write_step_offers(html::Writer& out, const Visit& visit, const GameForm& form, const play::Effect& effect) {
    const Catalog& words = visit.words;
    const logic::Step* step = effect.step_explained();
    if (step == nullptr) return;
    const auto write_control = [](html::Writer& list, int link, std::string_view label, std::string_view name) {
        list.put<R"(<button id="link-{}" name="link" value="{}">{}</button>)">(name, link, label);
    };
    write_chain(out, words, form.game.rules(), *step, link_on_show(form, *step), write_control);
    if (!visit.embedded()) {
        out.put<R"(<a href="{}">{}</a> )">(lesson_url(visit, *step->technique),
                                           words("Learn: {technique}", logic::technique_name(words, *step->technique)));
    }
    out.put<R"(<details id="legend"><summary>{}</summary>)">(words("What the marks mean"));
    write_legend(out, words, *step, hint_picture(form, *effect.hint_on_show()));
    out.put<"</details>">();
}

}  // namespace sudoku::web
