#include "sudoku/game/game.hpp"

namespace sudoku::game {

Game::Game(const Grid& puzzle) : puzzle_(puzzle), grid_(puzzle) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
        if (puzzle[cell] == blank) continue;
        for (const Unit unit : shape().units(cell)) unit_digits_[unit].insert(puzzle[cell]);
    }
    moves_.reserve(static_cast<std::size_t>(puzzle.cell_count()));
}

Verdict Game::judge(Move move) const {
    Verdict verdict;
    if (move.cell < 0 || move.cell >= shape().cell_count() || move.digit < 1 || move.digit > shape().size()) {
        verdict.kind = Verdict::Kind::off_board;
        return verdict;
    }
    if (grid_[move.cell] != blank) {
        verdict.kind = Verdict::Kind::occupied;
        return verdict;
    }
    for (const Unit unit : shape().units(move.cell)) {
        if (!unit_digits_[unit].contains(move.digit)) continue;
        for (const Cell other : shape().cells(unit)) {
            if (grid_[other] != move.digit) continue;
            verdict.kind = Verdict::Kind::clash;
            verdict.broken_units.insert(unit);
            verdict.rivals.insert(other);
        }
    }
    return verdict;
}

Verdict Game::play(Move move) {
    const Verdict verdict = judge(move);
    if (verdict.legal()) {
        grid_.set(move.cell, move.digit);
        for (const Unit unit : shape().units(move.cell)) unit_digits_[unit].insert(move.digit);
        moves_.push_back(move);
    }
    return verdict;
}

Move Game::undo() {
    const Move last = moves_.back();
    moves_.pop_back();
    grid_.set(last.cell, blank);
    for (const Unit unit : shape().units(last.cell)) unit_digits_[unit].erase(last.digit);
    return last;
}

}  // namespace sudoku::game
