#include "finder.hpp"

// Two cells that a rule links: each keeps only the digits that go with one of the other's.
namespace sudoku::logic {

void find_linked_cells(const Position& position, const Technique& technique, Findings& findings) {
    for (const Pair& pair : position.rules().pairs()) {
        for (const int side : {0, 1}) {
            const Cell known = pair.cells[side];
            const Cell narrowed = pair.cells[1 - side];
            const Digit placed = position.grid()[known];
            const DigitSet digits = placed == blank ? position.candidates(known) : DigitSet{placed};
            const DigitSet lost = position.candidates(narrowed) - pair.allowed_opposite(side, digits);
            // The step that strikes most counts as the smallest, so that a player needs few of them.
            if (digits.empty() || lost.empty() || !findings.wants(technique.lowest, -lost.size())) continue;
            const LinkedCells evidence{pair, side, digits, placed != blank};
            findings.add(striking(position, technique, evidence, {narrowed}, lost), -lost.size());
        }
    }
}

}  // namespace sudoku::logic
