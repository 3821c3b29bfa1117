#include "typed_grid.hpp"

#include "sudoku/core/notation.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "web/game/board_table.hpp"

namespace sudoku::web {
namespace {

std::string_view text_of_digit(Digit digit) {
    constexpr std::string_view symbols = ".123456789ABCDEFG";
    return symbols.substr(static_cast<std::size_t>(digit), 1);
}

/// Without a script, a digit typed over another lands before or after it.
std::string_view without_old_digit(const Layout& layout, std::string_view typed, Digit old) {
    if (typed.size() != 2 || old == blank || typed_digit(layout, typed)) return typed;
    if (typed.front() == symbol_of(old)) return typed.substr(1);
    return typed.back() == symbol_of(old) ? typed.substr(0, 1) : typed;
}

}  // namespace

TypedGrid read_typed_grid(const Visit& visit, Fields& fields) {
    const Ruleset* asked = Ruleset::of_size(fields.size().value_or(0));
    const Ruleset& classic = asked == nullptr ? Ruleset::standard() : *asked;
    const Layout& layout = classic.layout();
    const Grid before = fields.grid("before").value_or(Grid(classic));
    TypedGrid typed{Grid(classic)};
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
        const std::string_view value = without_old_digit(layout, visit.field(cell_name(layout, cell)), before[cell]);
        if (looks_empty(value) || value == "0" || value == ".") continue;
        typed.entries.push_back({cell, value});
        if (const std::optional<Digit> digit = typed_digit(layout, value)) {
            typed.grid.set(cell, *digit);
        } else {
            typed.unreadable.insert(cell);
        }
    }
    typed.copied = !visit.field("copied").empty() && typed.grid == before && typed.unreadable.empty();
    return typed;
}

TypedGrid typed_copy_of(const Grid& puzzle) {
    TypedGrid typed{.grid = puzzle, .copied = true};
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
        if (puzzle[cell] != blank) typed.entries.push_back({cell, text_of_digit(puzzle[cell])});
    }
    return typed;
}

void write_typed_grid(html::Writer& out, const Visit& visit, const TypedGrid& typed, const CellSet& red, bool focused) {
    out.put<R"(<input type="hidden" name="size" value="{}"><input type="hidden" name="before" value="{}">)">(
        typed.grid.size(), to_text(typed.grid));
    if (typed.copied) out.put<R"(<input type="hidden" name="copied" value="1">)">();
    const game::Game empty{Grid(typed.grid.rules())};
    const std::optional<Cell> cursor = focused && !red.empty() ? std::optional(red.front()) : std::nullopt;
    write_board(out, visit, play::board_of(empty, {.red = red, .typed = typed.entries, .cursor = cursor}));
    out.put<R"(<p><button class="primary" name="use" value="grid">{}</button></p>)">(visit.words("Use this grid"));
}

}  // namespace sudoku::web
