#include "packed_rules.hpp"

#include <algorithm>

#include "sudoku/core/sums.hpp"

namespace sudoku::solve {
namespace {

/// A longer sum of cells that may repeat digits rules out too little for its cost.
constexpr int longest_loose_sum = 5;

}  // namespace

void CellList::add(Bits more) {
    set |= more;
    while (!more.empty()) list[count++] = static_cast<std::uint8_t>(more.take_front());
}

PackedRules::PackedRules(const Ruleset& rules) : own_sum_count_(rules.sums().size()) {
    const Layout& layout = rules.layout();
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) peers[cell] = Bits::of(layout.peers(cell));
    houses.reserve(max_houses);
    for (House house = 0; house < layout.house_count(); ++house) add_house(layout.cell_set(house));
    for (const Group& implied : rules.implied_houses()) add_house(implied.cells);
    for (const Pair& pair : rules.pairs()) add_pair(pair);
    if (rules.sums().empty()) return;
    sums.reserve(Bits::capacity);
    for (const Sum& sum : rules.sums()) {
        add_sum(Bits::of(sum.cells), {}, sum.total);
        summed_ |= Bits::of(sum.cells);
    }
    derive_sums(layout);
}

void PackedRules::add_pair(const Pair& pair) {
    pairs_of.resize(most_cells);
    for (const int side : {0, 1}) {
        pairs_of[pair.cells[side]].push_back({&pair, side});
        paired |= Bits::only(pair.cells[side]);
    }
}

void PackedRules::add_house(const CellSet& cells) {
    CellList& house = houses.emplace_back();
    house.list.fill(most_cells);
    house.add(Bits::of(cells));
    for (const Cell cell : house.cells()) {
        houses_of[cell].insert(static_cast<House>(houses.size()) - 1);
        peers[cell] |= house.set - Bits::only(cell);
    }
}

void PackedRules::add_sum(Bits added, Bits subtracted, int total) {
    // One form for each sum, so that none is added twice.
    if (!subtracted.empty() && (added.empty() || subtracted.front() < added.front()))
        return add_sum(subtracted, added, -total);
    const Bits cells = added | subtracted;
    if (cells.empty()) contradictory |= total != 0;
    if (cells.empty() || cells.size() > most_digits || std::ssize(sums) == Bits::capacity) return;

    PackedSum sum{{}, added.size(), total};
    sum.add(added);
    sum.add(subtracted);
    const auto sees_the_rest = [&](Cell cell) { return cells - peers[cell] == Bits::only(cell); };
    sum.distinct = subtracted.empty() && std::ranges::all_of(sum.cells(), sees_the_rest);
    if (!sum.distinct && sum.count > longest_loose_sum) return;
    const auto same = [&](const PackedSum& other) {
        return other.set == cells && other.added == sum.added && other.total == total;
    };
    for (Bits others = sums_of[cells.front()]; !others.empty();) {
        if (same(sums[others.take_front()])) return;
    }
    if (sum.distinct) {
        int lane = 0;
        for (const DigitSet set : sets_with_sum(most_digits, sum.count, total)) {
            sum.sets[lane / sets_at_once][lane % sets_at_once] = set.bits();
            ++lane;
        }
    }
    for (const Cell cell : sum.cells()) sums_of[cell] |= Bits::only(static_cast<int>(sums.size()));
    sums.push_back(sum);
}

void PackedRules::derive_sums(const Layout& layout) {
    const int size = layout.size();
    for (const CellList& house : houses) derive_sums_of(house.set, layout);
    for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
        for (int first = 0; first < size; ++first) {
            Bits run = houses[layout.house(kind, first)].set;
            for (int last = first + 1; last < size; ++last)
                derive_sums_of(run |= houses[layout.house(kind, last)].set, layout);
        }
    }
    for (int first = 0; first < size; ++first) {
        for (int second = 0; second < first; ++second) {
            derive_sums_of(houses[layout.house(HouseKind::region, first)].set |
                               houses[layout.house(HouseKind::region, second)].set,
                           layout);
        }
    }
}

// The rule of 45. `area` is some houses that share no cell, so its sum is known.
void PackedRules::derive_sums_of(Bits area, const Layout& layout) {
    const int house_sum = sum_of(layout.digits());
    // The cells inside, less those outside, make the total.
    struct Difference {
        Bits inside;
        Bits outside;
        int total;

        void take_away(const PackedSum& sum) {
            outside |= sum.set - inside;
            inside -= sum.set;
            total -= sum.total;
        }
    };
    Difference innies{area, {}, area.size() / layout.size() * house_sum};
    for (const PackedSum& sum : std::span(sums).first(own_sum_count_)) {
        if ((sum.set - area).empty()) innies.take_away(sum);
    }
    // Each sum that is left crosses the edge, and leaves a cell at least.
    Difference outies = innies;
    Difference fewest = innies;
    int crossing = 0;
    for (Bits cells = innies.inside & summed_; !cells.empty();) {
        if (++crossing == layout.size()) return;
        const PackedSum& sum = sums[sums_of[cells.front()].front()];
        cells -= sum.set;
        outies.take_away(sum);
        if (2 * (sum.set & area).size() > sum.count) fewest.take_away(sum);
    }
    for (const auto& [inside, outside, total] : {innies, outies, fewest}) {
        // A whole house, or all but one cell of it, says nothing new.
        if ((inside | outside).size() < layout.size() - 1) add_sum(inside, outside, total);
    }
}

}  // namespace sudoku::solve
