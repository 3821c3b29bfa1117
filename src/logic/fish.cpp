// In N rows a digit fits only N columns, so the rest of those columns loses it; or the other way round.
#include "finder.hpp"

namespace sudoku::logic {
namespace {

void find_fish_of(const Position& position, Technique technique, Digit digit, UnitKind base, Finds& finds) {
    const Shape& shape = position.shape();
    const int size = pattern_size(technique);
    const UnitKind cover = base == UnitKind::row ? UnitKind::column : UnitKind::row;
    const auto places_of = [&](int line) { return position.places(shape.unit(base, line), digit); };
    Places lines;
    for (int line = 0; line < shape.size(); ++line) {
        if (!places_of(line).empty()) lines.insert(line);
    }
    if (lines.size() <= size) return;

    const auto visit = [&](Places bases, Places covers) {
        Places reach;
        for (const int line : covers) reach |= position.places(shape.unit(cover, line), digit);
        if (covers.size() != size || reach == bases) return;
        Step step = step_of(technique);
        step.digits = {digit};
        CellSet covered;
        for (const int line : bases) step.cells |= shape.cell_set(step.units.emplace_back(shape.unit(base, line)));
        for (const int line : covers) covered |= shape.cell_set(step.covers.emplace_back(shape.unit(cover, line)));
        step.cells &= position.cells_with(digit);
        eliminate(step, position, covered - step.cells, step.digits);
        finds.add(std::move(step));
    };
    for_each_tight_choice(lines, size, size, places_of, visit, Places());
}

}  // namespace

void find_fish(const Position& position, Technique technique, Finds& finds) {
    for (const UnitKind base : {UnitKind::column, UnitKind::row}) {
        for (Digit digit = 1; digit <= position.shape().size() && !finds.done(); ++digit)
            find_fish_of(position, technique, digit, base, finds);
    }
}

}  // namespace sudoku::logic
