#include <algorithm>

#include "arguments.hpp"
#include "sudoku/engine/engine.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/generate/wording.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::engine {
namespace {

using arguments::unusable;

rules::Kind rules_named(std::string_view variant) {
    const auto rules = rules::Kind::parse(variant);
    if (!rules)
        throw std::invalid_argument(formats::describe(
            Catalog::english(), {.kind = formats::Problem::Kind::other_variant, .excerpt = rules.error()}));
    return *rules;
}

/// None for an empty text.
auto parsed(std::string_view name, const std::string& text, const auto& parse, std::string_view expected) {
    const auto value = text.empty() ? std::nullopt : parse(text);
    if (!text.empty() && !value) throw unusable(name, text, expected);
    return value;
}

generate::Order terms_of(const Order& given) {
    generate::Order order{.size = given.size, .kind = rules_named(given.variant), .minimal = given.minimal};
    if (given.stars != 0) order.stars = given.stars;
    if (!given.technique.empty() && std::ranges::count(logic::technique_ids, given.technique) == 0)
        throw unusable("the technique", given.technique, "one that ratings go by, such as x-wing");
    order.technique = logic::technique_with_id(given.technique);
    const auto* symmetry = std::ranges::find(generate::symmetries, given.symmetry, generate::id_of);
    if (symmetry == generate::symmetries.end())
        throw unusable("the symmetry", given.symmetry, "none, half-turn, quarter-turn, mirror or diagonal");
    order.symmetry = *symmetry;
    order.rating =
        parsed("the rating", given.rating, generate::parse_rating_range, "a number or a rising range, such as 4.0-4.4");
    order.clues =
        parsed("the clues", given.clues, generate::parse_clue_range, "a number or a rising range, such as 24-26");
    order.pattern = parsed("the pattern", given.pattern, generate::parse_pattern, "a whole grid with x at each clue");
    if (order.pattern) order.size = order.pattern->size;
    return order;
}

std::vector<std::string> make_puzzles(const generate::Order& order, std::uint64_t seed, int count) {
    const Catalog& words = Catalog::english();
    if (const auto obstacle = generate::obstacle_to(order))
        throw std::invalid_argument(generate::describe(words, order, *obstacle));
    std::vector<std::string> puzzles;
    for (const generate::Puzzle& puzzle : generate::make_set_promptly(order, seed, count))
        puzzles.push_back(to_text(puzzle.clues));
    // A rare order gets the command line's patience, in runs that the prompt set cannot have used.
    constexpr std::uint64_t first_patient_run = std::uint64_t{1} << 32U;
    while (std::ssize(puzzles) < count) {
        const std::vector<generate::Puzzle> run =
            generate::make_run(order, seed, first_patient_run + puzzles.size(), 1, generate::default_attempts(order));
        if (run.empty())
            throw std::invalid_argument("no such puzzle turned up; it is very rare or does not exist. Try " +
                                        generate::advice_on_rare(words, order));
        puzzles.push_back(to_text(run.front().clues));
    }
    return puzzles;
}

}  // namespace

std::string generate(int size, int stars, std::uint64_t seed) {
    return generate_variant("", size, stars, seed);
}

std::string generate_variant(std::string_view variant, int size, int stars, std::uint64_t seed) {
    return make_puzzles({.size = size, .stars = stars, .kind = rules_named(variant)}, seed, 1).front();
}

std::vector<std::string> generate_to_order(const Order& order) {
    if (order.count < 1) throw unusable("the count", std::to_string(order.count), "1 or more");
    return make_puzzles(terms_of(order), order.seed, order.count);
}

}  // namespace sudoku::engine
