// Patterns that would give a puzzle two solutions, were it not for a few extra candidates. So one of those is true.
#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// A deadly pattern, as a step that has its technique, rating, cells and digits, and the candidates that break it.
struct Pattern {
    Step step;
    CellSet odd_cells{};
    std::array<DigitSet, max_cells> extras{};
    DigitSet extra_digits{};

    void add_extras(Cell cell, DigitSet digits) {
        if (digits.empty()) return;
        odd_cells.insert(cell);
        extras[cell] |= digits;
        extra_digits |= digits;
    }

    Step escaping_by(Escape escape, Rating surcharge) const {
        Step result = step;
        result.escape = escape;
        result.rating += surcharge;
        result.groups = {odd_cells};
        result.key_digits = extra_digits;
        return result;
    }
};

void escape_by_subset(const Position& position, const Pattern& pattern, Unit unit, Finds& finds) {
    const Shape& shape = position.shape();
    const bool is_bug = pattern.step.technique == Technique::bug;
    Places others;
    for (const int place : position.open_places(unit)) {
        if (!pattern.odd_cells.contains(shape.cells(unit)[place])) others.insert(place);
    }
    for (int size = pattern.extra_digits.size(); size <= std::min(others.size(), 8); ++size) {
        // Seen from the other side, it is a hidden subset of the remaining cells.
        const Rating surcharge = is_bug ? size : std::min(size, others.size() - size + 1) - 1;
        if (!finds.wants(pattern.step.rating + surcharge)) continue;
        const auto visit = [&](Places places, DigitSet digits) {
            if (digits.size() != size) return;
            Step step = pattern.escaping_by(Escape::subset, surcharge);
            step.units = {unit};
            step.key_digits = digits;
            step.groups.push_back(cells_at(shape, unit, places));
            eliminate(step, position, cells_at(shape, unit, others - places), digits);
            finds.add(std::move(step));
        };
        for_each_cell_choice(position, unit, others, size - 1, size, visit, pattern.extra_digits);
    }
}

void escape_by_locked_digit(const Position& position, const Pattern& pattern, Unit unit, Rating surcharge,
                            Finds& finds) {
    const CellSet& odd = pattern.odd_cells;
    for (const Digit locked : position.candidates(odd.front()) - pattern.extra_digits) {
        if ((position.cells_with(locked) & position.shape().cell_set(unit)) != odd) continue;
        Step step = pattern.escaping_by(Escape::locked_digit, surcharge);
        step.units = {unit};
        step.key_digits = {locked};
        for (const Cell cell : odd)
            eliminate(step, position, {cell}, position.candidates(cell) - pattern.extras[cell] - step.key_digits);
        finds.add(std::move(step));
    }
}

void find_escapes(const Position& position, const Pattern& pattern, Finds& finds) {
    const CellSet& odd = pattern.odd_cells;
    const Rating surcharge = pattern.step.technique == Technique::bug ? 1 : 0;
    if (odd.empty()) return;
    if (odd.size() == 1) {
        Step step = pattern.escaping_by(Escape::one_cell, 0);
        eliminate(step, position, odd, position.shape().digits() - pattern.extra_digits);
        return finds.add(std::move(step));
    }
    if (pattern.extra_digits.single()) {
        Step step = pattern.escaping_by(Escape::one_digit, surcharge);
        eliminate(step, position, seeing_all(position.shape(), odd, position.open_cells()), pattern.extra_digits);
        finds.add(std::move(step));
    }
    for (const Unit unit : common_units(position.shape(), odd)) {
        if (odd.size() == 2) escape_by_locked_digit(position, pattern, unit, surcharge, finds);
        if (!pattern.extra_digits.single()) escape_by_subset(position, pattern, unit, finds);
    }
}

/// Loops of cells that could swap two digits: each unit that they touch holds one odd and one even cell of the loop.
class LoopSearch {
public:
    LoopSearch(const Position& position, Finds& finds) : position_(position), shape_(position.shape()), finds_(finds) {}

    void run(Cell start, const CellSet& earlier_starts) {
        pair_ = position_.candidates(start);
        holders_ = (position_.cells_with(pair_.front()) & position_.cells_with(pair_.back()));
        for (const Cell cell : holders_& earlier_starts) {
            if (position_.candidates(cell) == pair_) holders_.erase(cell);
        }
        extend(start, {}, 0, {}, {});
    }

private:
    static constexpr int longest_loop = 14;

    /// `sides` are the units touched by the even cells, and by the odd ones. Each cell closes the first open unit.
    void extend(Cell cell, CellSet loop, int length, std::array<UnitSet, 2> sides, std::pair<int, DigitSet> extras,
                int side = 0) {
        const UnitSet units = shape_.unit_set(cell);
        const DigitSet extra = position_.candidates(cell) - pair_;
        extras = {extras.first + (extra.empty() ? 0 : 1), extras.second | extra};
        if (!(sides[side] & units).empty() || (extras.first > 2 && !extras.second.single())) return;
        finds_.spend(4);
        loop.insert(cell);
        sides[side] |= units;
        const UnitSet open = (sides[0] | sides[1]) - (sides[0] & sides[1]);
        if (open.empty()) return conclude(loop);
        if (length + 1 == longest_loop || finds_.done()) return;
        const int next_side = sides[0].contains(open.front()) ? 1 : 0;
        for (const Cell next : (holders_ & shape_.cell_set(open.front())) - loop)
            extend(next, loop, length + 1, sides, extras, next_side);
    }

    void conclude(const CellSet& loop) {
        const int length = loop.size();
        Pattern pattern{step_of(length == 4 ? Technique::unique_rectangle : Technique::unique_loop)};
        if (length > 6) pattern.step.rating += length == 8 ? 1 : 4;
        pattern.step.cells = loop;
        pattern.step.digits = pair_;
        for (const Cell cell : loop) pattern.add_extras(cell, position_.candidates(cell) - pair_);
        find_escapes(position_, pattern, finds_);
    }

    const Position& position_;
    const Shape& shape_;
    Finds& finds_;
    DigitSet pair_;
    CellSet holders_;
};

/// True if, without the extras, every cell has two candidates and every digit two places in each unit that lacks it.
bool is_grave(const Position& position, const Pattern& pattern) {
    const Shape& shape = position.shape();
    std::array<std::array<std::uint8_t, max_size + 1>, max_units> counts{};
    for (const Cell cell : position.open_cells()) {
        const DigitSet left = position.candidates(cell) - pattern.extras[cell];
        if (left.size() != 2) return false;
        for (const Unit unit : shape.units(cell)) {
            for (const Digit digit : left) ++counts[unit][digit];
        }
    }
    for (Unit unit = 0; unit < shape.unit_count(); ++unit) {
        for (const Digit digit : position.missing_digits(unit)) {
            if (counts[unit][digit] != 2) return false;
        }
    }
    return true;
}

}  // namespace

void find_unique_loop(const Position& position, Technique /*technique*/, Finds& finds) {
    LoopSearch search(position, finds);
    CellSet tried;
    for (const Cell start : cells_with_count(position, 2, 2)) {
        if (finds.done()) return;
        search.run(start, tried);
        tried.insert(start);
    }
}

void find_bug(const Position& position, Technique technique, Finds& finds) {
    const Shape& shape = position.shape();
    const CellSet large = cells_with_count(position, 3, max_size);
    if (large.size() > shape.size()) return;
    Pattern pattern{step_of(technique)};
    pattern.step.cells = large;
    // A digit with too many places in a unit is extra in the one large cell that has it there.
    for (Unit unit = 0; unit < shape.unit_count(); ++unit) {
        for (const Digit digit : position.missing_digits(unit)) {
            const CellSet suspects = large & shape.cell_set(unit) & position.cells_with(digit);
            if (position.places(unit, digit).size() > 2 && suspects.size() == 1)
                pattern.add_extras(suspects.front(), {digit});
        }
    }
    if (is_grave(position, pattern)) find_escapes(position, pattern, finds);
}

}  // namespace sudoku::logic
