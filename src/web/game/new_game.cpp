#include "new_game.hpp"

#include "game_page.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/generate/wording.hpp"
#include "web/routes.hpp"
#include "web/site/error_page.hpp"

namespace sudoku::web {
namespace {

http::Url order_link(const Visit& visit, const generate::Order& order, std::optional<std::uint64_t> seed) {
    return visit.game_url()
        .with("size", std::to_string(order.size))
        .with("variant", order.kind.ids())
        .with("stars", number_text(order.stars))
        .with("technique", visit.field("technique"))
        .with("seed", number_text(seed))
        .with("mode", visit.field("mode"));
}

http::Response no_hard_4x4_page(const Visit& visit) {
    const Catalog& words = visit.words;
    http::Url easy = visit.embedded() ? visit.game_url() : visit.url("/new");
    easy.with("size", "4").with("mode", visit.field("mode"));
    return error_page(
        visit, http::Status::bad_request,
        {words("A 4×4 is never hard"), words("Every 4×4 puzzle has 1 star (easy). All other sizes have 1 to 5 stars.")},
        {easy, std::string(words("Play an easy 4×4"))});
}

/// Adds the fields that every order has.
generate::Order completed(const Visit& visit, Fields& fields, generate::Order order) {
    order.size = fields.size().value_or(order.size);
    order.stars = fields.stars();
    order.kind = fields.variant();
    if (const auto id = fields.choice("technique", logic::technique_ids))
        order.technique = logic::technique_with_id(*id);
    const bool has_other_terms =
        order.technique != nullptr || order.rating || order.clues || order.minimal || order.pattern;
    if (!order.stars && !has_other_terms) order.stars = usual_stars_at(order.size);
    if (const auto obstacle = generate::obstacle_to(order))
        fields.reject(generate::field_of(*obstacle), generate::describe(visit.words, order, *obstacle));
    return order;
}

}  // namespace

int usual_stars_at(int size) {
    return std::min(logic::usual_stars, generate::most_stars(size));
}

generate::Order read_order(const Visit& visit, Fields& fields) {
    return completed(visit, fields, {});
}

generate::Order read_detailed_order(const Visit& visit, Fields& fields) {
    const Catalog& words = visit.words;
    const auto parsed = [&](std::string_view name, const auto& parse, std::string_view expected) {
        const std::string_view text = visit.field(name);
        const auto value = text.empty() ? std::nullopt : parse(text);
        if (!text.empty() && !value) fields.reject_value(name, expected);
        return value;
    };
    generate::Order order;
    order.symmetry = fields.choice("symmetry", generate::symmetries, generate::id_of).value_or(order.symmetry);
    order.rating = parsed("rating", generate::parse_rating_range,
                          words("a number or a rising range, such as {example}", "4.0-4.4"));
    order.clues =
        parsed("clues", generate::parse_clue_range, words("a number or a rising range, such as {example}", "24-26"));
    order.minimal = fields.choice("minimal", std::to_array<std::string_view>({"true", "false"})) == "true";
    order.pattern = parsed("pattern", generate::parse_pattern,
                           words("one whole grid, with x or a digit at each clue and a dot elsewhere"));
    if (order.pattern) order.size = order.pattern->size;
    return completed(visit, fields, order);
}

std::optional<generate::Puzzle> make_puzzle(const Visit& visit, Fields& fields, const generate::Order& order,
                                            std::uint64_t seed) {
    if (fields.fault()) return std::nullopt;
    std::optional<generate::Puzzle> puzzle = generate::make_promptly(order, seed, visit.interruption);
    if (!puzzle) reject_as_too_rare(visit, fields, hardest_term(visit));
    return puzzle;
}

std::string_view hardest_term(const Visit& visit) {
    for (const std::string_view name : {"pattern", "clues", "rating", "technique"}) {
        if (!visit.field(name).empty()) return name;
    }
    return "stars";
}

void reject_as_too_rare(const Visit& visit, Fields& fields, std::string_view field) {
    fields.reject(
        field, visit.words("such puzzles are too rare to make while you wait; the command line can search for longer"));
}

http::Response new_game(const Visit& visit) {
    Fields fields(visit);
    const game::Mode mode = fields.mode().value_or(game::Mode::free);
    if (fields.size() == 4 && fields.stars() > generate::most_stars(4) && fields.variant().is_classic() &&
        !fields.fault())
        return no_hard_4x4_page(visit);
    const generate::Order order = read_order(visit, fields);
    const std::optional<std::uint64_t> seed = fields.seed();
    // The web server limits the rate of these orders, and cannot tell a posted one from a move.
    if (visit.request.method == "POST" && !fields.fault()) return redirect(order_link(visit, order, seed));

    const std::optional<generate::Puzzle> puzzle =
        make_puzzle(visit, fields, order, seed.value_or(visit.site.new_seed()));
    if (!puzzle) return refuse(visit, fields.fault().value());
    http::Url link = with_position(visit.game_url(), game::Game(puzzle->clues, mode), {puzzle->stars});
    // By this, the script knows to bring back an unfinished game when the embedding page is loaded again.
    if (visit.embedded() && !seed) link.with_fragment("fresh");
    return redirect(link);
}

}  // namespace sudoku::web
