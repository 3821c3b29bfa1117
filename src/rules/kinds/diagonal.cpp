#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/rule_marks.hpp"
#include "sudoku/rules/table.hpp"

namespace sudoku::rules {
namespace {

void compile_diagonals(const Constraint& constraint, const Layout& layout, Primitives& primitives) {
    CellSet falling;
    CellSet rising;
    for (int row = 0; row < layout.size(); ++row) {
        falling.insert(layout.cell(row, row));
        rising.insert(layout.cell(row, layout.size() - 1 - row));
    }
    primitives.houses.push_back({falling, &constraint});
    primitives.houses.push_back({rising, &constraint});
}

/// A stroke through each crossing on the way, which stops short of the digits and of a number in a corner.
void draw_diagonals(std::span<const Constraint> /*constraints*/, const Ruleset& rules, Scene& scene) {
    constexpr double reach = cell_side / 6.0;
    const Layout& layout = rules.layout();
    const CellSet labelled = cells_with_corner_label(rules);
    const double side = layout.size() * cell_side;
    Path strokes;
    for (int line = 0; line <= layout.size(); ++line) {
        const double crossing = line * cell_side;
        const double from = line == 0 ? crossing : crossing - reach;
        const double to = line == layout.size() ? crossing : crossing + reach;
        strokes.move_to({side - from, from}).line_to({side - to, to});
        const bool meets_label = line < layout.size() && labelled.contains(layout.cell(line, line));
        const double falling_to = meets_label ? crossing : to;
        if (falling_to > from) strokes.move_to({from, from}).line_to({falling_to, falling_to});
    }
    scene.add({.stroke = Colour::ink, .width = 1.5}, std::move(strokes));
}

std::string diagonal_name(const Catalog& words, int index) {
    return std::string(index == 0 ? words("the falling diagonal") : words("the rising diagonal"));
}

}  // namespace

constinit const Rule diagonal{
    .id = "diagonal",
    .part_id = "diagonal",
    .aliases = "diagonals,sudokux,xsudoku",
    .letter = 'd',
    .text_version = 1,
    .shape = Shape::grid,
    .sizes = {.largest = max_size},
    .compile = compile_diagonals,
    .compiles_to = {.houses = true},
    .draw = draw_diagonals,
    .sentences = {.name = in_context("a kind of Sudoku", "diagonal"),
                  .statement = Message("Each of the two marked diagonals also holds every digit exactly once.")},
    .houses = {.name = diagonal_name, .signs = "\\/", .legend = Message("The signs \\, / and X mark the diagonals.")},
    .propose = propose_as_it_is,
};

}  // namespace sudoku::rules
