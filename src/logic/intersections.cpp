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

void try_cover(const Position& position, Technique technique, Digit digit, Unit base, Unit cover, Finds& finds) {
    const Shape& shape = position.shape();
    const CellSet cells = position.cells_with(digit) & shape.cell_set(base);
    const CellSet victims = (position.cells_with(digit) & shape.cell_set(cover)) - cells;
    if (victims.empty() || !shape.cell_set(cover).includes(cells)) return;

    Step step = step_of(technique);
    step.digits = {digit};
    step.cells = cells;
    step.units = {base};
    step.covers = {cover};
    if (technique == Technique::direct_pointing || technique == Technique::direct_claiming)
        return add_direct_steps(position, step, victims, finds);
    eliminate(step, position, victims, step.digits);
    finds.add(std::move(step));
}

}  // namespace

void find_intersection(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const bool from_box = technique == Technique::pointing || technique == Technique::direct_pointing;
    const Unit first_box = shape.unit(UnitKind::box, 0);
    for (Unit base = from_box ? first_box : 0; base < (from_box ? shape.unit_count() : first_box) && !finds.done();
         ++base) {
        for (const Digit digit : position.missing_digits(base)) {
            const Places places = position.places(base, digit);
            if (places.empty() || places.single()) continue;
            const UnitSet shared =
                shape.unit_set(shape.cells(base)[places.front()]) & shape.unit_set(shape.cells(base)[places.back()]);
            for (const Unit cover : shared - UnitSet{base}) try_cover(position, technique, digit, base, cover, finds);
        }
    }
}

}  // namespace sudoku::logic
