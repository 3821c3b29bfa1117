#include "sudoku/logic/position.hpp"

namespace sudoku::logic {

Position::Position(const Grid& grid) : grid_(grid) {
    missing_.fill(shape().digits());
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (grid[cell] == blank) continue;
        for (const Unit unit : shape().units(cell)) missing_[unit].erase(grid[cell]);
    }
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (grid[cell] != blank) continue;
        const auto units = shape().units(cell);
        const auto places = places_of(cell);
        open_cells_.insert(cell);
        candidates_[cell] = missing_[units[0]] & missing_[units[1]] & missing_[units[2]];
        for (int i = 0; i < 3; ++i) open_places_[units[i]].insert(places[i]);
        for (const Digit digit : candidates_[cell]) {
            cells_with_[digit].insert(cell);
            for (int i = 0; i < 3; ++i) places_[units[i]][digit].insert(places[i]);
        }
    }
}

std::array<int, 3> Position::places_of(Cell cell) const {
    return {shape().column(cell), shape().row(cell), shape().place_in_box(cell)};
}

void Position::remove(Candidate candidate) {
    const auto [cell, digit] = candidate;
    const auto units = shape().units(cell);
    const auto places = places_of(cell);
    candidates_[cell].erase(digit);
    cells_with_[digit].erase(cell);
    for (int i = 0; i < 3; ++i) places_[units[i]][digit].erase(places[i]);
}

void Position::place(Candidate candidate) {
    const auto [cell, digit] = candidate;
    for (const Digit other : candidates(cell)) remove({cell, other});
    for (const Cell peer : shape().peers(cell) & cells_with_[digit]) remove({peer, digit});
    const auto units = shape().units(cell);
    const auto places = places_of(cell);
    for (int i = 0; i < 3; ++i) {
        missing_[units[i]].erase(digit);
        open_places_[units[i]].erase(places[i]);
    }
    open_cells_.erase(cell);
    grid_.set(cell, digit);
}

void Position::apply(const Step& step) {
    for (const Candidate& candidate : step.eliminations) remove(candidate);
    for (const Candidate& candidate : step.placements) place(candidate);
}

}  // namespace sudoku::logic
