// A candidate that would force two digits into all four corners of a rectangle, where they could swap.
#include "rectangles.hpp"

namespace sudoku::logic {
namespace {

/// Extends a chain in which the link `from` fills one corner, so that the next corner takes `digit`.
bool force_corner(const Position& position, Chain& chain, int from, Cell next, Digit digit) {
    const Layout& layout = position.layout();
    const Candidate filled = chain[from].candidate();
    const auto follow = [&](Candidate barred, std::optional<House> barred_in, std::optional<House> forced_in) {
        chain.push_back({{barred.cell}, barred.digit, false, {from}, barred_in});
        add_forced(chain, {next}, digit, forced_in);
        return true;
    };
    const CellSet side = {filled.cell, next};
    const HouseSet houses = common_houses(layout, side);
    if (position.candidates(next) == DigitSet{filled.digit, digit})
        return follow({next, filled.digit}, houses.front(), std::nullopt);
    for (const House house : houses) {
        if ((position.cells_with(digit) & layout.cell_set(house)) == side)
            return follow({filled.cell, digit}, std::nullopt, house);
    }
    return false;
}

void try_corner(const Position& position, const Technique& technique, const Corners& corners, int start,
                std::array<Digit, 2> digits, Findings& findings) {
    Chain chain = {{{corners[start]}, digits[0], true}};
    // One way round as far as that goes, and then the other.
    int filled = 1;
    constexpr int clockwise = 1;
    constexpr int anticlockwise = 3;
    for (const int turn : {clockwise, anticlockwise}) {
        for (int steps = 1, from = 0; filled < 4; ++steps, ++filled) {
            if (!force_corner(position, chain, from, corners[(start + turn * steps) % 4], digits[steps % 2])) break;
            from = static_cast<int>(chain.size()) - 1;
        }
    }
    if (filled < 4) return;
    findings.add(striking(technique, Proof{Proof::Kind::two_solutions, {chain}}, {{corners[start], digits[0]}}));
}

}  // namespace

void find_hidden_rectangle(const Position& position, const Technique& technique, Findings& findings) {
    const CellSet large = cells_with_count(position, 3, max_size);
    for_each_rectangle(position, position.open_cells(), findings, [&](const Corners& corners, const CellSet& cells) {
        if ((cells & large).size() < 2) return;
        for (int start = 0; start < 4; ++start) {
            for (const Digit first :
                 position.candidates(corners[start]) & position.candidates(corners[(start + 2) % 4])) {
                for (const Digit second : position.candidates(corners[(start + 1) % 4]) - DigitSet{first})
                    try_corner(position, technique, corners, start, {first, second}, findings);
            }
        }
    });
}

}  // namespace sudoku::logic
