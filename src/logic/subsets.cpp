// N cells of a unit and N digits that need each other.
#include "finder.hpp"

namespace sudoku::logic {
namespace {

Step subset_step(Technique technique, const Shape& shape, Unit unit, Places places, DigitSet digits) {
    Step step = step_of(technique);
    step.digits = digits;
    step.cells = cells_at(shape, unit, places);
    step.units = {unit};
    return step;
}

}  // namespace

void find_naked_subset(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const int size = pattern_size(technique);
    for (int n = 0; n < shape.unit_count() && !finds.done(); ++n) {
        const Unit unit = nth_unit(shape, n);
        const Places open = position.open_places(unit);
        if (open.size() <= size) continue;
        for_each_cell_choice(position, unit, open, size, size, [&](Places places, DigitSet digits) {
            Places reach;
            for (const Digit digit : digits) reach |= position.places(unit, digit);
            if (digits.size() != size || reach == places) return;
            Step step = subset_step(technique, shape, unit, places, digits);
            eliminate(step, position, cells_at(shape, unit, reach - places), digits);
            finds.add(std::move(step));
        });
    }
}

void find_hidden_subset(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const int size = pattern_size(technique);
    const bool direct = technique == Technique::direct_hidden_pair || technique == Technique::direct_hidden_triple;
    for (int n = 0; n < shape.unit_count() && !finds.done(); ++n) {
        const Unit unit = nth_unit(shape, n);
        const DigitSet missing = position.missing_digits(unit);
        if (missing.size() <= size) continue;
        const auto places_of = [&](Digit digit) { return position.places(unit, digit); };
        const auto visit = [&](DigitSet digits, Places places) {
            if (places.size() != size) return;
            for (const Digit other : missing - digits) {
                const Places left = places_of(other) - places;
                if (left == places_of(other) || (direct && !left.single())) continue;
                Step step = subset_step(technique, shape, unit, places, digits);
                if (direct) {
                    step.placements = {{shape.cells(unit)[left.front()], other}};
                } else {
                    eliminate(step, position, step.cells, missing - digits);
                }
                finds.add(std::move(step));
                if (!direct) return;
            }
        };
        for_each_tight_choice(missing, size, size, places_of, visit, Places());
    }
}

}  // namespace sudoku::logic
