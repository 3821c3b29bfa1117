#include "sudoku/core/breach.hpp"

#include <algorithm>

namespace sudoku {
namespace {

Breach repeat_in_house(const Ruleset& rules, House house, Candidate first, Cell second) {
    return {.cells = rules.layout().cell_set(house),
            .source = rules.source_of(house),
            .house = house,
            .first = first,
            .second = {second, first.digit}};
}

Breach repeat_in_group(const Group& group, Candidate first, Cell second) {
    return {.cells = group.cells, .source = group.source, .first = first, .second = {second, first.digit}};
}

/// What the digits of a sum come to so far.
struct Tally {
    Tally(const Grid& grid, const CellSet& cells) {
        for (const Cell cell : cells) add(grid[cell]);
    }
    void add(Digit digit) {
        total += digit;
        blanks += digit == blank ? 1 : 0;
    }
    bool misses(const Sum& sum) const { return blanks == 0 ? total != sum.total : total >= sum.total; }

    int total = 0;
    int blanks = 0;
};

Tally tally_with(Tally others, Digit digit) {
    others.add(digit);
    return others;
}

Breach wrong_sum(const Sum& sum, Tally tally) {
    return {.kind = Breach::Kind::wrong_sum,
            .cells = sum.cells,
            .source = sum.source,
            .total = tally.total,
            .blanks = tally.blanks};
}

std::optional<Breach> wrong_pair(const Pair& pair, Digit in_first, Digit in_second) {
    if (in_first == blank || in_second == blank) return std::nullopt;
    if (pair.allowed_opposite(0, {in_first}).contains(in_second)) return std::nullopt;
    return Breach{.kind = Breach::Kind::wrong_pair,
                  .cells = {pair.cells[0], pair.cells[1]},
                  .source = pair.source,
                  .first = {pair.cells[0], in_first},
                  .second = {pair.cells[1], in_second}};
}

/// With a cell that comes earlier in reading order.
std::optional<Breach> earlier_repeat_in_group(const Grid& grid, Cell cell) {
    for (const Cell peer : grid.rules().group_peers(cell)) {
        if (peer > cell || grid[peer] != grid[cell]) continue;
        for (const Group& group : grid.rules().groups()) {
            if (group.cells.includes({peer, cell})) return repeat_in_group(group, {peer, grid[cell]}, cell);
        }
    }
    return std::nullopt;
}

std::optional<Breach> first_repeat(const Grid& grid) {
    const Layout& layout = grid.layout();
    const bool has_groups = !grid.rules().groups().empty();
    std::array<HouseSet, max_size + 1> holding{};
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const Digit digit = grid[cell];
        if (digit == blank) continue;
        if (const HouseSet broken = holding[digit] & layout.house_set(cell); !broken.empty()) {
            const auto cells = layout.cells(broken.front());
            const Cell first = *std::ranges::find_if(cells, [&](Cell other) { return grid[other] == digit; });
            return repeat_in_house(grid.rules(), broken.front(), {first, digit}, cell);
        }
        holding[digit] |= layout.house_set(cell);
        if (!has_groups) continue;
        if (const std::optional<Breach> repeat = earlier_repeat_in_group(grid, cell)) return repeat;
    }
    return std::nullopt;
}

void add_repeats(std::vector<Breach>& breaches, const Grid& grid, Candidate played) {
    const Ruleset& rules = grid.rules();
    const auto is_rival = [&](Cell other) { return other != played.cell && grid[other] == played.digit; };
    for (const House house : grid.layout().houses(played.cell)) {
        for (const Cell other : grid.layout().cells(house)) {
            if (is_rival(other)) breaches.push_back(repeat_in_house(rules, house, played, other));
        }
    }
    for (const Group& group : rules.groups()) {
        if (!group.cells.contains(played.cell)) continue;
        for (const Cell other : group.cells) {
            if (is_rival(other)) breaches.push_back(repeat_in_group(group, played, other));
        }
    }
}

}  // namespace

std::optional<Breach> first_clash(const Grid& grid) {
    if (const std::optional<Breach> repeat = first_repeat(grid)) return repeat;
    for (const Pair& pair : grid.rules().pairs()) {
        if (const auto wrong = wrong_pair(pair, grid[pair.cells[0]], grid[pair.cells[1]])) return wrong;
    }
    return std::nullopt;
}

std::optional<Breach> first_wrong_sum(const Grid& grid) {
    for (const Sum& sum : grid.rules().sums()) {
        if (const Tally tally(grid, sum.cells); tally.misses(sum)) return wrong_sum(sum, tally);
    }
    return std::nullopt;
}

std::optional<Breach> first_breach(const Grid& grid) {
    const std::optional<Breach> clash = first_clash(grid);
    return clash ? clash : first_wrong_sum(grid);
}

bool keeps_rules(const Grid& grid) {
    return !first_breach(grid);
}

std::vector<Breach> breaches_by(const Grid& grid, Candidate played) {
    std::vector<Breach> breaches;
    add_repeats(breaches, grid, played);
    if (const Sum* sum = grid.rules().sum_at(played.cell)) {
        const Tally tally = tally_with(Tally(grid, sum->cells - CellSet{played.cell}), played.digit);
        if (tally.misses(*sum)) breaches.push_back(wrong_sum(*sum, tally));
    }
    const auto digit_in = [&](Cell cell) { return cell == played.cell ? played.digit : grid[cell]; };
    for (const Pair& pair : grid.rules().pairs()) {
        const auto [first, second] = pair.cells;
        if (first != played.cell && second != played.cell) continue;
        if (const auto wrong = wrong_pair(pair, digit_in(first), digit_in(second))) breaches.push_back(*wrong);
    }
    return breaches;
}

DigitSet keeping_sums_and_pairs(const Grid& grid, Cell cell, DigitSet digits) {
    if (const Sum* sum = grid.rules().sum_at(cell)) {
        const Tally others(grid, sum->cells - CellSet{cell});
        for (const Digit digit : DigitSet(digits)) {
            if (tally_with(others, digit).misses(*sum)) digits.erase(digit);
        }
    }
    for (const Pair& pair : grid.rules().pairs()) {
        for (const int side : {0, 1}) {
            const Digit held = grid[pair.cells[side]];
            if (pair.cells[1 - side] == cell && held != blank) digits &= pair.allowed_opposite(side, {held});
        }
    }
    return digits;
}

}  // namespace sudoku
