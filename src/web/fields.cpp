#include "fields.hpp"

#include <utility>

#include "sudoku/core/typed_text.hpp"
#include "sudoku/formats/rules.hpp"
#include "sudoku/formats/wording.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::web {

template <class Number>
std::optional<Number> Fields::number_between(std::string_view name, Number lowest, Number highest) {
    const std::string_view value = trim(visit_.field(name));
    if (value.empty()) return std::nullopt;
    const std::optional<Number> number = parse_number<Number>(value);
    if (number && *number >= lowest && *number <= highest) return number;
    reject_value(name, visit_.words("a number from {lowest} to {highest}", lowest, highest));
    return std::nullopt;
}

std::optional<int> Fields::number(std::string_view name, int lowest, int highest) {
    return number_between(name, lowest, highest);
}

std::optional<Grid> Fields::grid(std::string_view name) {
    const std::string_view value = visit_.field(name);
    if (value.empty()) return std::nullopt;
    const auto parsed = parse_grid(value);
    if (!parsed) {
        reject(name, formats::describe(visit_.words, parsed.error(), value));
        return std::nullopt;
    }
    const formats::Entry entry = formats::with_rules({.puzzle = *parsed}, variant());
    if (!entry.problem) return entry.puzzle;
    reject("variant", formats::describe(visit_.words, *entry.problem));
    return std::nullopt;
}

rules::Kind Fields::variant() {
    const auto rules = rules::Kind::parse(visit_.field("variant"));
    if (rules) return *rules;
    reject_value("variant", rules::ids_on_offer(visit_.words));
    return {};
}

std::optional<game::Mode> Fields::mode(std::string_view name) {
    return choice(name, game::modes, game::id_of);
}

std::optional<int> Fields::size() {
    return number("size", sizes.front(), sizes.back());
}

std::optional<int> Fields::stars() {
    return number("stars", 1, logic::max_stars);
}

std::optional<std::uint64_t> Fields::seed() {
    return number_between<std::uint64_t>("seed", 0, UINT64_MAX);
}

std::optional<Date> Fields::date() {
    const std::string_view value = visit_.field("date");
    if (value.empty()) return std::nullopt;
    const std::optional<Date> date = parse_iso_date(value);
    if (!date) reject_value("date", visit_.words("a date such as 2026-12-25"));
    return date;
}

std::optional<Grid> Fields::puzzle() {
    std::optional<Grid> puzzle = grid("puzzle");
    const std::optional<std::string> broken = puzzle ? rules::broken_rule(visit_.words, *puzzle) : std::nullopt;
    if (!broken) return puzzle;
    reject("puzzle", *broken);
    return std::nullopt;
}

std::optional<Cell> Fields::cell(const Layout& layout) {
    return cell_named("cell", visit_.field("cell"), layout);
}

std::optional<Cell> Fields::cell_named(std::string_view name, std::string_view cell_name, const Layout& layout) {
    const std::optional<Coordinates> place = parse_cell_name(cell_name);
    const std::optional<Cell> cell = place ? cell_at(layout, *place) : std::nullopt;
    if (!cell) reject_cell(name, cell_name);
    return cell;
}

void Fields::require(std::string_view name) {
    if (visit_.field(name).empty()) reject(name, visit_.words("it is missing"));
}

void Fields::reject(std::string_view name, std::string_view clause) {
    const Catalog& words = visit_.words;
    keep({std::string(name),
          words("The field {name} cannot be used: {reason}.", i18n::start_in_quotes(words, name), clause)});
}

void Fields::reject_value(std::string_view name, std::string_view expected) {
    const Catalog& words = visit_.words;
    keep({std::string(name), words("The field {name} cannot be {value}: expected {kind}.", i18n::in_quotes(words, name),
                                   i18n::start_in_quotes(words, visit_.field(name)), expected)});
}

void Fields::reject_cell(std::string_view name, std::string_view cell_name) {
    const Catalog& words = visit_.words;
    keep({std::string(name), words("This board has no cell {name}.", i18n::start_in_quotes(words, cell_name))});
}

void Fields::keep(FieldFault fault) {
    if (!fault_) fault_ = std::move(fault);
}

}  // namespace sudoku::web
