#include "finder.hpp"

namespace sudoku::logic {
namespace {

Step single_step(Technique technique, Candidate candidate) {
    Step step = step_of(technique);
    step.placements = {candidate};
    step.digits = {candidate.digit};
    step.cells = {candidate.cell};
    return step;
}

}  // namespace

void find_last_cell(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    for (int n = 0; n < shape.unit_count(); ++n) {
        const Unit unit = nth_unit(shape, n);
        if (!position.open_places(unit).single()) continue;
        const Cell cell = shape.cells(unit)[position.open_places(unit).front()];
        if (!position.candidates(cell).single()) continue;
        Step step = single_step(technique, {cell, position.candidates(cell).front()});
        step.units = {unit};
        finds.add(std::move(step));
        if (finds.done()) return;
    }
}

void find_hidden_single(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    for (int n = 0; n < shape.unit_count(); ++n) {
        const Unit unit = nth_unit(shape, n);
        const Rating rating = n < shape.size() ? info(technique).lowest : info(technique).highest;
        if (!finds.wants(rating)) return;
        for (const Digit digit : position.missing_digits(unit)) {
            if (!position.places(unit, digit).single() || !finds.wants(rating)) continue;
            Step step = single_step(technique, {shape.cells(unit)[position.places(unit, digit).front()], digit});
            step.rating = rating;
            step.units = {unit};
            finds.add(std::move(step));
        }
    }
}

void find_naked_single(const Position& position, Technique technique, Finds& finds) {
    for (const Cell cell : position.open_cells()) {
        if (!position.candidates(cell).single()) continue;
        finds.add(single_step(technique, {cell, position.candidates(cell).front()}));
        if (finds.done()) return;
    }
}

}  // namespace sudoku::logic
