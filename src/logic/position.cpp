#include "sudoku/logic/position.hpp"

#include <utility>

namespace sudoku::logic {

Position::Position(const Grid& grid) : grid_(grid) {
    const Layout& layout = grid.layout();
    missing_.fill(layout.digits());
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const Digit digit = grid[cell];
        if (digit != blank)
            layout.for_each_house_of(cell, [&](House house, int /*place*/) { missing_[house].erase(digit); });
    }
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (grid[cell] != blank) continue;
        DigitSet digits = layout.digits();
        layout.for_each_house_of(cell, [&](House house, int place) {
            digits &= missing_[house];
            open_places_[house].insert(place);
        });
        if (grid.rules().has_group_peers()) digits -= digits_in(grid, grid.rules().group_peers(cell));
        open_cells_.insert(cell);
        candidates_[cell] = digits;
        for (const Digit digit : digits) {
            cells_with_[digit].insert(cell);
            layout.for_each_house_of(cell, [&](House house, int place) { places_[house][digit].insert(place); });
        }
    }
}

Position::Position(const Grid& grid, const Grid& puzzle) : Position(grid) {
    solved_cells_ = cells_that_differ(grid, puzzle);
}

void Position::remove(Candidate candidate) {
    changed_cells_.insert(candidate.cell);
    changed_digits_.insert(candidate.digit);
    candidates_[candidate.cell].erase(candidate.digit);
    cells_with_[candidate.digit].erase(candidate.cell);
    layout().for_each_house_of(candidate.cell,
                               [&](House house, int place) { places_[house][candidate.digit].erase(place); });
}

[[gnu::flatten]] void Position::place(Candidate candidate) {
    const auto [cell, digit] = candidate;
    for (const Digit other : candidates(cell)) remove({cell, other});
    for (const Cell peer : layout().peers(cell) & cells_with_[digit]) remove({peer, digit});
    layout().for_each_house_of(cell, [&](House house, int place) {
        missing_[house].erase(candidate.digit);
        open_places_[house].erase(place);
    });
    open_cells_.erase(cell);
    solved_cells_.insert(cell);
    grid_.set(cell, digit);
}

void Position::place_singles() {
    const Layout& layout = grid_.layout();
    for (CellSet before; before != open_cells_;) {
        before = open_cells_;
        for (const Cell cell : before) {
            if (candidates_[cell].single()) place({cell, candidates_[cell].front()});
        }
        for (House house = 0; house < layout.house_count(); ++house) {
            DigitSet once;
            DigitSet twice;
            for (const int place : open_places_[house]) {
                twice |= once & candidates_[layout.cells(house)[place]];
                once |= candidates_[layout.cells(house)[place]];
            }
            for (const Digit digit : once - twice) {
                if (places_[house][digit].single()) place({layout.cells(house)[places_[house][digit].front()], digit});
            }
        }
    }
}

Changes Position::take_changes() {
    Changes changes{std::exchange(changed_cells_, {}), std::exchange(changed_digits_, {})};
    for (const Cell cell : changes.cells) changes.houses |= layout().house_set(cell);
    return changes;
}

void Position::apply(const Step& step) {
    for (const Candidate& candidate : step.eliminations) remove(candidate);
    for (const Candidate& candidate : step.placements) place(candidate);
}

}  // namespace sudoku::logic
