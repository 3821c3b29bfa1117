#include "finder.hpp"

namespace sudoku::logic {
namespace {

Step single_step(const Technique& technique, const Single& single) {
    return placing(technique, single, single.candidate);
}

}  // namespace

void find_last_cell(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    for (int n = 0; n < layout.house_count(); ++n) {
        const House house = house_in_search_order(layout, n);
        if (!position.open_places(house).single()) continue;
        const Cell cell = layout.cells(house)[position.open_places(house).front()];
        if (!position.candidates(cell).single()) continue;
        findings.add(
            single_step(technique, {Single::Kind::last_cell, {cell, position.candidates(cell).front()}, house}));
        if (findings.done()) return;
    }
}

void find_hidden_single(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    for (int n = 0; n < layout.house_count(); ++n) {
        const House house = house_in_search_order(layout, n);
        const bool in_region = n < layout.size();
        const Rating rating = in_region ? technique.lowest : technique.highest;
        if (!findings.wants(rating)) return;
        for (const Digit digit : position.missing_digits(house)) {
            if (!position.places(house, digit).single() || !findings.wants(rating)) continue;
            const Cell cell = layout.cells(house)[position.places(house, digit).front()];
            Step step = single_step(technique, {Single::Kind::hidden, {cell, digit}, house});
            step.rating = rating;
            findings.add(std::move(step));
        }
    }
}

void find_naked_single(const Position& position, const Technique& technique, Findings& findings) {
    for (const Cell cell : position.open_cells()) {
        if (!position.candidates(cell).single()) continue;
        findings.add(single_step(technique, {Single::Kind::naked, {cell, position.candidates(cell).front()}}));
        if (findings.done()) return;
    }
}

}  // namespace sudoku::logic
