// What irregular regions, diagonals and windows add.
#include <algorithm>

#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// The lines, against as many regions: those that they cover best.
Leftovers leftovers_of(const Layout& layout, House first_line, int count) {
    Leftovers leftovers;
    CellSet in_lines;
    for (int i = 0; i < count; ++i) in_lines |= layout.cell_set(leftovers.lines.emplace_back(first_line + i));
    std::vector<House>& regions = leftovers.regions;
    for (const House region : layout.houses_of_kind(HouseKind::region)) regions.push_back(region);
    std::ranges::stable_sort(regions, {}, [&](House region) { return (layout.cell_set(region) - in_lines).size(); });
    regions.resize(static_cast<std::size_t>(count));
    std::ranges::sort(regions);
    CellSet in_regions;
    for (const House region : regions) in_regions |= layout.cell_set(region);
    leftovers.inside = in_lines - in_regions;
    leftovers.outside = in_regions - in_lines;
    return leftovers;
}

void compare_sides(const Position& position, const Technique& technique, Leftovers leftovers, Findings& findings) {
    const int size = leftovers.inside.size();
    for (const auto& [side, other] :
         {std::pair(leftovers.inside, leftovers.outside), std::pair(leftovers.outside, leftovers.inside)}) {
        const DigitSet possible = digits_in(position.grid(), side) | candidates_in(position, side);
        leftovers.digits = candidates_in(position, other) - possible;
        if (leftovers.digits.empty()) continue;
        findings.add(striking(position, technique, leftovers, other, leftovers.digits), size);
    }
}

}  // namespace

void find_common_sight(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    for (House house = 0; house < layout.house_count() && !findings.done(); ++house) {
        for (const Digit digit : position.missing_digits(house)) {
            const CellSet cells = position.cells_with(digit) & layout.cell_set(house);
            const CellSet victims = seeing_all(layout, cells, position.cells_with(digit) - cells);
            if (victims.empty() || cells.size() < 2) continue;
            findings.add(striking(position, technique, CommonSight{digit, house, cells}, victims, {digit}));
        }
    }
}

void find_leftovers(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    for (int count = 1; count < layout.size() && !findings.done(); ++count) {
        for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
            for (int first = 0; first + count <= layout.size(); ++first)
                compare_sides(position, technique, leftovers_of(layout, layout.house(kind, first), count), findings);
        }
    }
}

void find_hidden_window(const Position& position, const Technique& technique, Findings& findings) {
    for (const Group& implied : position.rules().implied_houses()) {
        const CellSet& window = implied.cells;
        const DigitSet placed = digits_in(position.grid(), window);
        for (const Digit digit : position.layout().digits()) {
            const CellSet places = position.cells_with(digit) & window;
            if (places.empty() || (!placed.contains(digit) && places.size() > 1)) continue;
            const HiddenWindow evidence{digit, window};
            findings.add(placed.contains(digit) ? striking(position, technique, evidence, places, {digit})
                                                : placing(technique, evidence, {places.front(), digit}));
        }
    }
}

}  // namespace sudoku::logic
