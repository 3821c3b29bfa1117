// A digit's places in one unit all lie in a second one, so the rest of that loses the digit.
#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// The direct form: a unit of the base's kind is left with one place for the digit.
void add_direct_steps(const Position& position, const Step& pattern, const CellSet& victims, Finds& finds) {
    const Shape& shape = position.shape();
    const Digit digit = pattern.digits.front();
    UnitSet touched;
    for (const Cell cell : victims)
        touched.insert(shape.units(cell)[static_cast<int>(shape.kind(pattern.units.front()))]);
    for (const Unit unit : touched) {
        const CellSet left = (position.cells_with(digit) & shape.cell_set(unit)) - victims;
        if (left.size() != 1) continue;
        Step step = pattern;
        step.covers.push_back(unit);
        step.placements = {{left.front(), digit}};
        finds.add(std::move(step));
    }
}

}  // namespace

void find_intersection(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const bool from_box = technique == Technique::pointing || technique == Technique::direct_pointing;
    const bool direct = technique == Technique::direct_pointing || technique == Technique::direct_claiming;
    const Unit first_box = shape.unit(UnitKind::box, 0);
    for (Unit base = from_box ? first_box : 0; base < (from_box ? shape.unit_count() : first_box) && !finds.done();
         ++base) {
        for (const Digit digit : position.missing_digits(base)) {
            const Places places = position.places(base, digit);
            if (places.empty() || places.single()) continue;
            const auto& first = shape.units(shape.cells(base)[places.front()]);
            const auto& last = shape.units(shape.cells(base)[places.back()]);
            for (int kind = 0; kind < 3; ++kind) {
                const Unit cover = first[kind];
                if (cover != last[kind] || cover == base) continue;
                const CellSet cells = position.cells_with(digit) & shape.cell_set(base);
                const CellSet victims = (position.cells_with(digit) & shape.cell_set(cover)) - cells;
                if (victims.empty() || !shape.cell_set(cover).includes(cells)) continue;

                Step step = step_of(technique);
                step.digits = {digit};
                step.cells = cells;
                step.units = {base};
                step.covers = {cover};
                if (direct) {
                    add_direct_steps(position, step, victims, finds);
                } else {
                    eliminate(step, position, victims, step.digits);
                    finds.add(std::move(step));
                }
            }
        }
    }
}

}  // namespace sudoku::logic
