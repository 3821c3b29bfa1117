// N - 1 cells of a unit with N digits between them, and one more cell with two of those digits. If that cell takes a
// digit away from all the others, they must use up the rest.
#include <cstdlib>

#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// A wing is hardest to see when its largest cell is of middling size.
Step wing_step(Technique technique, int largest_cell) {
    if (technique == Technique::xy_wing || technique == Technique::xyz_wing)
        return step_of(largest_cell > 2 ? Technique::xyz_wing : Technique::xy_wing);
    const TechniqueInfo& wing = info(technique);
    return {.technique = technique, .rating = std::max(wing.lowest, wing.highest - std::abs(3 - largest_cell))};
}

struct Body {
    Unit unit;
    CellSet cells;
    DigitSet digits;
};

void try_wing(const Position& position, Technique technique, const Body& body, Cell tip, Finds& finds) {
    const Shape& shape = position.shape();
    const DigitSet pair = position.candidates(tip);
    DigitSet linked;
    for (const Digit digit : pair) {
        if (shape.peers(tip).includes(body.cells & position.cells_with(digit))) linked.insert(digit);
    }
    if (linked.empty()) return;

    // With both digits linked, every digit of the wing stands in it exactly once.
    const CellSet cells = body.cells | CellSet{tip};
    Step step;
    for (const Digit digit : linked == pair ? body.digits : pair - linked) {
        const CellSet& holders = position.cells_with(digit);
        eliminate(step, position, seeing_all(shape, cells & holders, holders - cells), {digit});
    }
    if (step.eliminations.empty()) return;
    int largest_cell = 2;
    for (const Cell cell : body.cells) largest_cell = std::max(largest_cell, position.candidates(cell).size());
    Step wing = wing_step(technique, largest_cell);
    wing.eliminations = std::move(step.eliminations);
    wing.digits = body.digits;
    wing.cells = cells;
    wing.units = {body.unit};
    wing.groups = {body.cells, {tip}};
    wing.key_digits = linked;
    const int fewer_eliminations = -static_cast<int>(wing.eliminations.size());
    finds.add(std::move(wing), fewer_eliminations);
}

}  // namespace

void find_wing(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const int size = pattern_size(technique);
    std::vector<Cell> tips;
    for (const Cell cell : cells_with_count(position, 2, 2)) tips.push_back(cell);
    for (Unit unit = 0; unit < shape.unit_count() && !tips.empty() && !finds.done(); ++unit) {
        for_each_cell_choice(
            position, unit, position.open_places(unit), size - 1, size, [&](Places places, DigitSet digits) {
                if (digits.size() != size) return;
                finds.spend(static_cast<std::int64_t>(tips.size()));
                const Body body{unit, cells_at(shape, unit, places), digits};
                for (const Cell tip : tips) {
                    if (digits.includes(position.candidates(tip)) && !shape.cell_set(unit).contains(tip))
                        try_wing(position, technique, body, tip, finds);
                }
            });
    }
}

}  // namespace sudoku::logic
