// N - 1 cells of a house with N digits between them, and one more cell with two of those digits. If that cell takes a
// digit away from all the others, they must use up the rest.
#include <cstdlib>

#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// A wing is hardest to see when its largest cell is of middling size.
Step wing_step(const Technique& technique, int largest_cell) {
    constexpr int hardest_cell = 3;
    if (&technique == &named("xy-wing")) return step_of(largest_cell > 2 ? named("xyz-wing") : technique);
    return {&technique, std::max(technique.lowest, technique.highest - std::abs(hardest_cell - largest_cell))};
}

struct Body {
    House house;
    CellSet cells;
    DigitSet digits;
};

std::optional<Cell> pivot_of(const Position& position, const Body& body, DigitSet linked, Cell tip) {
    if (body.cells.size() != 2 || !linked.single()) return std::nullopt;
    for (const Cell pivot : body.cells) {
        const Cell pincer = (body.cells - CellSet{pivot}).front();
        const DigitSet deciding = linked | (body.digits - position.candidates(tip));
        if (position.candidates(pincer) == body.digits - linked && position.candidates(pivot).includes(deciding))
            return pivot;
    }
    return std::nullopt;
}

void try_wing(const Position& position, const Technique& technique, const Body& body, Cell tip, Findings& findings) {
    const Layout& layout = position.layout();
    const DigitSet pair = position.candidates(tip);
    DigitSet linked;
    for (const Digit digit : pair) {
        if (layout.peers(tip).includes(body.cells & position.cells_with(digit))) linked.insert(digit);
    }
    if (linked.empty()) return;

    // With both digits linked, every digit of the wing stands in it exactly once.
    const CellSet cells = body.cells | CellSet{tip};
    Step step;
    for (const Digit digit : linked == pair ? body.digits : pair - linked) {
        const CellSet& holders = position.cells_with(digit);
        eliminate(step, position, seeing_all(layout, cells & holders, holders - cells), {digit});
    }
    if (step.eliminations.empty()) return;
    int largest_cell = 2;
    for (const Cell cell : body.cells) largest_cell = std::max(largest_cell, position.candidates(cell).size());
    Step wing = wing_step(technique, largest_cell);
    wing.eliminations = std::move(step.eliminations);
    Wing evidence{body.house, body.cells, tip, body.digits, linked};
    evidence.pivot = pivot_of(position, body, linked, tip);
    DigitSet struck;
    for (const Candidate candidate : wing.eliminations) struck.insert(candidate.digit);
    for (const Digit digit : struck) evidence.places.emplace_back(digit, cells & position.cells_with(digit));
    wing.evidence = std::move(evidence);
    const int fewer_eliminations = -static_cast<int>(wing.eliminations.size());
    findings.add(std::move(wing), fewer_eliminations);
}

/// Two cells with the same two candidates cannot both be `link`, if a house would then have no place for it.
void try_w_wing(const Position& position, const Technique& technique, Cell first, Cell second, Digit link,
                Findings& findings) {
    const Layout& layout = position.layout();
    const Digit other = (position.candidates(first) - DigitSet{link}).front();
    if (seeing_all(layout, {first, second}, position.cells_with(other)).empty()) return;
    for (House house = 0; house < layout.house_count(); ++house) {
        const CellSet places = position.cells_with(link) & layout.cell_set(house);
        const CellSet near = places & layout.peers(first);
        const CellSet far = places - near;
        if (near.empty() || far.empty() || !layout.peers(second).includes(far) || places.contains(first) ||
            places.contains(second))
            continue;
        Chain chain = {{{first}, other, false}};
        add_forced(chain, {first}, link);
        add_barred(chain, layout, near, link);
        add_forced(chain, far, link, house);
        add_barred(chain, layout, {second}, link);
        add_forced(chain, {second}, other);
        findings.add(step_of_chain(position, technique, std::move(chain)), places.size());
    }
}

}  // namespace

void find_w_wing(const Position& position, const Technique& technique, Findings& findings) {
    CellSet later = cells_with_count(position, 2, 2);
    for (const Cell first : CellSet(later)) {
        later.erase(first);
        for (const Cell second : later - position.layout().peers(first)) {
            if (position.candidates(second) != position.candidates(first)) continue;
            for (const Digit link : position.candidates(first))
                try_w_wing(position, technique, first, second, link, findings);
        }
    }
}

void find_wing(const Position& position, const Technique& technique, Findings& findings) {
    const Layout& layout = position.layout();
    const int size = technique.size;
    const CellSet pairs = cells_with_count(position, 2, 2);
    std::vector<Cell> tips;
    for (House house = 0; house < layout.house_count() && !findings.done(); ++house) {
        const DigitSet missing = position.missing_digits(house);
        if (missing.size() < size) continue;
        tips.clear();
        for (const Cell tip :
             (findings.house_changed(house) ? pairs : findings.changed_among(pairs)) - layout.cell_set(house)) {
            if (missing.includes(position.candidates(tip)) && layout.peers(tip).meets(layout.cell_set(house)))
                tips.push_back(tip);
        }
        if (tips.empty()) continue;
        for_each_cell_choice(position, house, position.open_places(house), size - 1, size,
                             [&](Places places, DigitSet digits) {
                                 if (digits.size() != size) return;
                                 findings.spend(static_cast<std::int64_t>(tips.size()));
                                 const Body body{house, cells_at(layout, house, places), digits};
                                 for (const Cell tip : tips) {
                                     if (digits.includes(position.candidates(tip)))
                                         try_wing(position, technique, body, tip, findings);
                                 }
                             });
    }
}

}  // namespace sudoku::logic
