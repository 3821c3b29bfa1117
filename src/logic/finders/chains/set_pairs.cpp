// Two groups of cells that compete for digits: ALS-XZ and Sue de Coq.
#include "link_graph.hpp"

namespace sudoku::logic {
namespace {

/// For each digit of a set, the cells that see all of its places there.
using Seers = std::array<CellSet, max_size + 1>;

void try_pair(const Position& position, const Technique& technique, SetPair pair, const Seers& first_seers,
              const Seers& second_seers, Findings& findings) {
    const auto& [first, second] = pair.sets;
    const DigitSet shared = first.digits & second.digits;
    for (const Digit digit : shared) {
        if (first_seers[digit].includes(second.cells & position.cells_with(digit))) pair.linked.insert(digit);
    }
    if (pair.linked.empty() || pair.linked.size() > 2) return;
    Step step = step_of(technique);
    const auto strike = [&](Digit digit, const CellSet& cells, const CellSet& victims) {
        if (victims.empty()) return;
        pair.places.emplace_back(digit, cells & position.cells_with(digit));
        eliminate(step, position, victims, {digit});
    };
    const CellSet both = first.cells | second.cells;
    for (const Digit digit : pair.linked.single() ? shared - pair.linked : pair.linked)
        strike(digit, both, first_seers[digit] & second_seers[digit]);
    if (!pair.linked.single()) {
        for (const Digit digit : first.digits - pair.linked) strike(digit, first.cells, first_seers[digit]);
        for (const Digit digit : second.digits - pair.linked)
            strike(digit, second.cells, second_seers[digit] - first_seers[digit]);
    }
    if (step.eliminations.empty()) return;
    for (const Digit digit : pair.linked) pair.joints.emplace_back(digit, both & position.cells_with(digit));
    step.evidence = std::move(pair);
    findings.add(std::move(step), both.size());
}

/// Cells of one house beside the crossing, which bring fewer new digits than they are cells.
struct Arm {
    CellSet cells;
    DigitSet digits;
    int gain;
};

std::vector<Arm> arms_in(const Position& position, House house, const CellSet& core, DigitSet core_digits) {
    constexpr int longest_arm = 4;
    const Layout& layout = position.layout();
    Places others;
    for (const int place : position.open_places(house)) {
        if (!core.contains(layout.cells(house)[place])) others.insert(place);
    }
    std::vector<Arm> arms;
    for (int size = 1; size <= longest_arm && size < others.size(); ++size) {
        for_each_cell_choice(position, house, others, size, size + 2, [&](Places places, DigitSet digits) {
            const int gain = size - (digits - core_digits).size();
            if (gain > 0) arms.push_back({cells_at(layout, house, places), digits, gain});
        });
    }
    return arms;
}

void try_crossing(const Position& position, const Technique& technique, SueDeCoq pattern, Findings& findings) {
    const Layout& layout = position.layout();
    const DigitSet digits = candidates_in(position, pattern.core);
    const int spare = digits.size() - pattern.core.size();
    if (spare < 2 || findings.done()) return;
    const std::vector<Arm> region_arms = arms_in(position, pattern.region, pattern.core, digits);
    findings.spend(layout.cell_count());
    for (const Arm& line : arms_in(position, pattern.line, pattern.core, digits)) {
        findings.spend(std::ssize(region_arms));
        for (const Arm& region : region_arms) {
            if (line.gain + region.gain != spare || !(line.digits & region.digits & digits).empty() ||
                line.cells.meets(region.cells))
                continue;
            pattern.in_line = line.cells;
            pattern.in_region = region.cells;
            pattern.line_digits = line.digits | (digits - region.digits);
            pattern.region_digits = region.digits | (digits - line.digits);
            pattern.core_digits = digits - line.digits - region.digits;
            const CellSet cells = pattern.core | line.cells | region.cells;
            Step step = step_of(technique, pattern);
            for (const Cell cell : position.open_cells() - cells) {
                const DigitSet by_line =
                    layout.cell_set(pattern.line).contains(cell) ? pattern.line_digits : DigitSet();
                const DigitSet by_region =
                    layout.cell_set(pattern.region).contains(cell) ? pattern.region_digits : DigitSet();
                eliminate(step, position, {cell}, by_line | by_region);
            }
            findings.add(std::move(step), cells.size());
        }
    }
}

}  // namespace

void find_set_pair(const Position& position, const Technique& technique, Findings& findings) {
    const std::vector<AlmostLockedSet> sets = almost_locked_sets(position, findings);
    std::vector<Seers> seers(sets.size());
    for (std::size_t i = 0; i < sets.size() && !findings.done(); ++i) {
        CellSet in_sight;
        for (const Digit digit : sets[i].digits) {
            const CellSet& holders = position.cells_with(digit);
            in_sight |= seers[i][digit] = seeing_all(position.layout(), sets[i].cells & holders, holders);
        }
        findings.spend(static_cast<std::int64_t>(i));
        for (std::size_t j = 0; j < i; ++j) {
            if (in_sight.meets(sets[j].cells) && (sets[i].digits & sets[j].digits).size() > 1)
                try_pair(position, technique, {{sets[j], sets[i]}}, seers[j], seers[i], findings);
        }
    }
}

void find_sue_de_coq(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    for (const House region : layout.houses_of_kind(HouseKind::region)) {
        for (const House line : layout.houses_of_kind(HouseKind::row) | layout.houses_of_kind(HouseKind::column)) {
            Places crossing;
            for (const int place : position.open_places(line)) {
                if (layout.region_of(layout.cells(line)[place]) == region) crossing.insert(place);
            }
            for (const int size : {2, 3}) {
                for_each_cell_choice(position, line, crossing, size, max_size, [&](Places places, DigitSet) {
                    try_crossing(position, technique, {line, region, cells_at(layout, line, places)}, findings);
                });
            }
        }
    }
}

}  // namespace sudoku::logic
