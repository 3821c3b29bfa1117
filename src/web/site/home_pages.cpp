// The pages around the game. What is the player's own, the script adds from the browser's storage.
#include <utility>

#include "choices.hpp"
#include "language_picker.hpp"
#include "page.hpp"
#include "sudoku/generate/generate.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/kind.hpp"
#include "web/daily/daily.hpp"
#include "web/routes.hpp"

namespace sudoku::web {
namespace {

void write_size_row(html::Writer& out, const Visit& visit, int size) {
    out.put<R"(<div class="kind"><h3>{}</h3>)">(i18n::size_name(size));
    write_level_links(out, visit.words, visit.url("/new").with("size", std::to_string(size)),
                      generate::most_stars(size));
    out.put<"</div>">();
}

void write_variants(html::Writer& out, const Visit& visit) {
    const Catalog& words = visit.words;
    out.put<R"(<section id="variants"><h2>{}</h2>)">(words("Variants"));
    for (const rules::Rule* rule : rules::generated_rules()) {
        out.put<R"(<div class="kind"><h3>{}</h3><p class="legend">{}</p>)">(words(rule->sentences.name),
                                                                            words(rule->sentences.statement));
        write_level_links(out, words, visit.url("/new").with("variant", rule->id));
        out.put<"</div>">();
    }
    out.put<R"(<div class="kind"><h3>{}</h3><form class="options" action="{}">)">(words("Other sizes and mixes"),
                                                                                  visit.url("/new"));
    write_chosen_language(out, visit);
    write_kind_choice(out, words, {&rules::jigsaw, &rules::killer});
    write_size_choice(out, words, usual_size);
    write_stars_choice(out, words, logic::usual_stars);
    out.put<R"(<button class="primary">{}</button></form></div></section>)">(words("Start"));
}

}  // namespace

http::Response home_page(const Visit& visit) {
    const Catalog& words = visit.words;
    const Date today = visit.site.today();
    html::Writer out = begin_page(visit, words("Home"));
    out.put<
        R"(<article id="home"><section id="unfinished"></section><section id="today"><h2>{} <small>{}</small></h2>)">(
        words("Today's puzzles"), i18n::long_date(words, today));
    write_puzzles_of_day(out, visit, today);
    out.put<R"(</section><section id="kinds"><h2>{}</h2>)">(words("New game"));
    write_size_row(out, visit, usual_size);
    for (const int size : sizes) {
        if (size != usual_size) write_size_row(out, visit, size);
    }
    out.put<"</section>">();
    write_variants(out, visit);
    out.put<"</article>">();
    http::Response response = end_page(visit, std::move(out));
    if (visit.site.schedule_on_server) defer_to_server(response);
    return response;
}

http::Response stats_page(const Visit& visit) {
    const Catalog& words = visit.words;
    html::Writer out = begin_page(visit, words("Statistics"));
    out.put<R"(<article><h2>{}</h2><p class="legend">{}</p><div id="stats"><p>{}</p></div></article>)">(
        words("Statistics"), words("Your games and times stay in this browser. The site never sees them."),
        words("This page needs JavaScript."));
    return end_page(visit, std::move(out));
}

}  // namespace sudoku::web
