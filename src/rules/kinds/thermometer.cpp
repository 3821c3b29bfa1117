#include <algorithm>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/table.hpp"

namespace sudoku::rules {
namespace {

/// A pair for each two cells, and not only for neighbours, so that a digit clashes with one further along at once.
void compile_thermometer(const Constraint& constraint, const Layout& /*layout*/, Primitives& primitives) {
    const std::vector<Cell>& cells = constraint.cells;
    for (int steps = static_cast<int>(cells.size()) - 1; steps > 0; --steps) {
        const auto rises_enough = [&](Digit lower, Digit higher) { return higher >= lower + steps; };
        for (int from = 0; from + steps < std::ssize(cells); ++from)
            primitives.pairs.push_back(Pair::of(cells[from], cells[from + steps], constraint, rises_enough));
    }
}

void draw_thermometers(std::span<const Constraint> thermometers, const Ruleset& rules, Scene& scene) {
    constexpr Style tube{.stroke = Colour::ink, .width = 19, .cap = Cap::round, .opacity = 0.2, .layer = Layer::back};
    constexpr double bulb_radius = 23;
    scene::Figure figure{tube};
    for (const Constraint& each : thermometers) {
        const Point bulb = cell_centre(rules.layout(), each.cells.front());
        // A ring drawn with the same broad line. The tube's round end fills its middle.
        figure.shapes.emplace_back(Circle{bulb, bulb_radius - tube.width / 2});
        Path line = Path().move_to(bulb);
        for (const Cell cell : std::span(each.cells).subspan(1)) line.line_to(cell_centre(rules.layout(), cell));
        figure.shapes.emplace_back(std::move(line));
    }
    scene.add(std::move(figure));
}

int steps_between(const Constraint& thermometer, Cell lower, Cell higher) {
    const std::vector<Cell>& cells = thermometer.cells;
    return static_cast<int>(std::ranges::find(cells, higher) - std::ranges::find(cells, lower));
}

std::string thermometer_name(const Catalog& words, const Layout& layout, const Constraint& thermometer) {
    return words("the thermometer at {cell}", cell_name(layout, thermometer.cells.front()));
}

std::string thermometer_description(const Catalog& words, const Layout& layout, const Constraint& thermometer) {
    const auto name_of = [&](Cell cell) { return cell_name(layout, cell); };
    return words("thermometer rising from {bulb} through {cells}", name_of(thermometer.cells.front()),
                 i18n::listed(words, std::span(thermometer.cells).subspan(1), name_of));
}

std::string thermometer_breach(const Catalog& words, const Layout& layout, const Breach& breach) {
    const auto [lower, low] = breach.first;
    const auto [higher, high] = breach.second;
    return words("the thermometer must rise by at least {steps} from the {low} in {lower} to the {high} in {higher}",
                 steps_between(*breach.source, lower, higher), symbol_of(low), cell_name(layout, lower),
                 symbol_of(high), cell_name(layout, higher));
}

std::string thermometer_demand(const Catalog& words, const Layout& layout, const Pair& pair) {
    const auto [lower, higher] = pair.cells;
    return words("The thermometer rises by at least {steps} from {lower} to {higher}.",
                 steps_between(*pair.source, lower, higher), cell_name(layout, lower), cell_name(layout, higher));
}

}  // namespace

constinit const Rule thermometer{
    .id = "thermometer",
    .part_id = "thermometer",
    .aliases = "thermo",
    .letter = 't',
    .text_version = 2,
    .shape = Shape::line,
    .compile = compile_thermometer,
    .compiles_to = {.pairs = true},
    .draw = draw_thermometers,
    .sentences = {.name = in_context("a kind of Sudoku", "thermometer"),
                  .statement = Message("Along each thermometer, the digits rise from the round bulb to the tip."),
                  .short_name = thermometer_name,
                  .description = thermometer_description,
                  .breach = thermometer_breach,
                  .pair = thermometer_demand},
};

}  // namespace sudoku::rules
