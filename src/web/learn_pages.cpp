#include <stdexcept>
#include <utility>

#include "error_page.hpp"
#include "figures.hpp"
#include "game_form.hpp"
#include "page.hpp"
#include "routes.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/text/board.hpp"
#include "sudoku/text/labels.hpp"
#include "sudoku/text/techniques.hpp"

namespace sudoku::web {
namespace {

namespace label = text::label;
using logic::Technique;

http::Url lesson_url(const Visit& visit, Technique technique) {
    return visit.url(std::string("/learn/").append(logic::info(technique).id));
}

struct Example {
    logic::Position position;
    logic::Step step;
    std::optional<generate::Order> practice{};  ///< None if no stored puzzle needs the technique.
};

std::optional<Example> needed_in(const generate::Shelf& shelf) {
    std::optional<Example> example;
    const auto keep_first = [&](const logic::Position& position, const logic::Step& step) {
        if (!example && step.technique == shelf.order.technique) example = {position, step, shelf.order};
    };
    logic::assess(logic::Position(shelf.puzzle(0)), {.known_unique = true}, keep_first);
    return example;
}

/// A real position in which the technique applies, though an easier one may too.
std::optional<Example> possible_in(const generate::Shelf& shelf, Technique technique) {
    std::optional<Example> example;
    const auto look = [&](const logic::Position& position, const logic::Step& step) {
        if (example || step.eliminations.empty()) return;
        if (const auto steps = logic::all_steps(position, technique); !steps.empty())
            example = {position, steps.front()};
    };
    logic::assess(logic::Position(shelf.puzzle(0)), {.known_unique = true, .ceiling = logic::star_thresholds.back()},
                  look);
    return example;
}

Example example_of(Technique technique) {
    for (const bool needed : {true, false}) {
        for (const generate::Shelf& shelf : generate::bank()) {
            if (shelf.packed.empty() || (needed ? shelf.order.technique != technique : shelf.order.size != 9)) continue;
            if (std::optional<Example> example = needed ? needed_in(shelf) : possible_in(shelf, technique))
                return std::move(*example);
        }
    }
    throw std::logic_error("the bank has no example of a technique");
}

}  // namespace

http::Response learn_page(const Visit& visit) {
    html::Writer out = begin_page(visit, label::learn);
    const Shape& shape = Shape::standard();
    out.put<R"(<article><h2>{}</h2><p>{}</p><div class="units">)">(label::the_rules, text::rules(shape));
    for (const UnitKind kind : {UnitKind::row, UnitKind::column, UnitKind::box}) {
        const Unit unit = shape.unit(kind, 4);
        Grid grid;
        for (int place = 0; place < shape.size(); ++place)
            grid.set(shape.cells(unit)[place], place * 4 % shape.size() + 1);
        out.put<"<figure>">();
        write_figure(out, grid, shape.cell_set(unit), text::unit_name(shape, unit));
        out.put<"<figcaption>{}</figcaption></figure>">(text::unit_word(kind));
    }
    out.put<"</div><p>{}</p><h2>{}</h2>">(text::vocabulary, label::techniques);
    for (int stars = 1; stars <= logic::max_stars; ++stars) {
        out.put<R"(<h3>{}</h3><ul class="index">)">(text::starred_level(stars));
        for (const logic::TechniqueInfo& each : logic::techniques()) {
            if (logic::stars_of(each.lowest) != stars) continue;
            out.put<R"(<li><a href="{}">{}</a> <small>{}</small></li>)">(lesson_url(visit, each.technique),
                                                                         text::technique_name(each.technique),
                                                                         text::rating_number(each.lowest));
        }
        out.put<"</ul>">();
    }
    out.put<"</article>">();
    return end_page(visit, std::move(out));
}

http::Response lesson_page(const Visit& visit) {
    const std::optional<Technique> technique =
        logic::technique_with_id(std::string_view(visit.request.path).substr(std::size("/learn")));
    if (!technique) return refuse(visit, http::Status::not_found, text::Refusal::not_found);
    const logic::TechniqueInfo& info = logic::info(*technique);
    const Example example = example_of(*technique);

    html::Writer out = begin_page(visit, text::technique_name(*technique));
    out.put<"<article><h2>{} <small>{}, {}</small></h2><p>{}</p>">(
        text::technique_name(*technique), text::starred_level(logic::stars_of(info.lowest)),
        text::rating_number(info.lowest), text::technique_lesson(*technique));
    write_step_figure(out, example.position, example.step);
    const http::Url practice =
        example.practice
            ? visit.url("/new").with("technique", info.id).with("size", std::to_string(example.practice->size))
            : with_position(visit.url("/"), game::Game(example.position.grid(), game::Mode::free));
    out.put<R"(<p class="legend">{}</p><p class="row"><a class="button primary" href="{}">{}</a> )">(
        text::legend, practice, label::practise);
    if (const auto next = static_cast<std::size_t>(*technique) + 1; next < logic::techniques().size()) {
        out.put<R"(<a href="{}">{}: {}</a> )">(lesson_url(visit, static_cast<Technique>(next)), label::next,
                                               text::technique_name(static_cast<Technique>(next)));
    }
    out.put<R"(<a href="{}">{}</a></p></article>)">(visit.url("/learn"), label::all_techniques);
    return end_page(visit, std::move(out));
}

}  // namespace sudoku::web
