#include "sudoku/game/game.hpp"

#include <algorithm>

namespace sudoku::game {

Game::State::State(const Grid& puzzle) : clues(puzzle), grid(puzzle) {
    for (Cell cell = 0; cell < puzzle.cell_count(); ++cell) {
        if (puzzle[cell] == blank) continue;
        for (const Unit unit : puzzle.shape().units(cell)) unit_digits[unit].insert(puzzle[cell]);
    }
}

void Game::State::set(Cell cell, Digit digit) {
    const Shape& shape = grid.shape();
    const Digit before = grid[cell];
    grid.set(cell, digit);
    for (const Unit unit : shape.units(cell)) {
        const auto holds_it_too = [&](Cell other) { return grid[other] == before; };
        if (before != blank && std::ranges::none_of(shape.cells(unit), holds_it_too)) unit_digits[unit].erase(before);
        if (digit != blank) unit_digits[unit].insert(digit);
    }
}

Game::Game(const Grid& puzzle, Mode mode) : puzzle_(puzzle), mode_(mode), state_(puzzle) {
    history_.reserve(static_cast<std::size_t>(puzzle.cell_count()));
}

DigitSet Game::legal_digits(Cell cell) const {
    const auto& units = shape().units(cell);
    return shape().digits() - state_.unit_digits[units[0]] - state_.unit_digits[units[1]] -
           state_.unit_digits[units[2]];
}

CellSet Game::clashing_cells() const {
    CellSet cells;
    if (mode_ != Mode::free || !first_clash(grid())) return cells;
    for (Cell cell = 0; cell < shape().cell_count(); ++cell) {
        if (grid()[cell] != blank) cells |= clashes_of({cell, grid()[cell]}).rivals;
    }
    return cells;
}

Verdict Game::clashes_of(Move move) const {
    Verdict verdict;
    for (const Unit unit : shape().units(move.cell)) {
        if (!state_.unit_digits[unit].contains(move.digit)) continue;
        for (const Cell other : shape().cells(unit)) {
            if (grid()[other] != move.digit || other == move.cell) continue;
            verdict.kind = Verdict::Kind::clash;
            verdict.broken_units.insert(unit);
            verdict.rivals.insert(other);
        }
    }
    return verdict;
}

DigitSet Game::marks(Cell cell) const {
    if (grid()[cell] != blank) return {};
    if (state_.automatic) return legal_digits(cell) - state_.struck[cell];
    return state_.written[cell] & (legal_digits(cell) | state_.insisted[cell]);
}

Verdict::Kind Game::judge_change(Move move) const {
    using enum Verdict::Kind;
    const Digit present = grid()[move.cell];
    const bool is_clue = puzzle()[move.cell] != blank;
    switch (move.kind) {
        case Move::Kind::place:
        case Move::Kind::reveal:
            if (is_clue || (present != blank && mode_ != Mode::free)) return occupied;
            return present == move.digit ? no_change : legal;
        case Move::Kind::erase:
            if (is_clue) return occupied;
            return present == blank ? no_change : legal;
        case Move::Kind::toggle_note:
            if (present != blank) return occupied;
            return state_.automatic && !legal_digits(move.cell).contains(move.digit) ? no_change : legal;
        case Move::Kind::clear_clue: return is_clue ? legal : no_change;
        case Move::Kind::candidates_on: return state_.automatic ? no_change : legal;
        case Move::Kind::candidates_off: return state_.automatic ? legal : no_change;
        case Move::Kind::restart: return played_ == 0 || moves().back().kind == Move::Kind::restart ? no_change : legal;
    }
    return off_board;
}

Verdict Game::judge(Move move) const {
    const bool digit_fits = move.takes_digit() ? move.digit >= 1 && move.digit <= shape().size() : move.digit == blank;
    if (move.cell < 0 || move.cell >= shape().cell_count() || !digit_fits) return {Verdict::Kind::off_board};
    if (mode_ == Mode::classic && (move.kind != Move::Kind::place || move.joined)) return {Verdict::Kind::not_in_mode};
    if (const Verdict::Kind kind = judge_change(move); kind != Verdict::Kind::legal) return {kind};
    if (played_ == max_moves) return {Verdict::Kind::list_full};
    const bool places = move.kind == Move::Kind::place || move.kind == Move::Kind::reveal;
    return places && mode_ != Mode::free && !legal_digits(move.cell).contains(move.digit) ? clashes_of(move)
                                                                                          : Verdict();
}

Verdict Game::play(Move move) {
    const Verdict verdict = judge(move);
    if (verdict.legal()) {
        apply(move);
        history_.resize(played_++);
        history_.push_back(move);
    }
    return verdict;
}

void Game::apply(Move move) {
    switch (move.kind) {
        case Move::Kind::clear_clue: state_.clues.set(move.cell, blank); [[fallthrough]];
        case Move::Kind::place:
        case Move::Kind::reveal:
        case Move::Kind::erase: state_.set(move.cell, move.digit); break;
        case Move::Kind::toggle_note: toggle_note(move.cell, move.digit); break;
        case Move::Kind::candidates_on: state_.automatic = true; break;
        case Move::Kind::candidates_off: state_.automatic = false; break;
        case Move::Kind::restart: state_ = State(puzzle_); break;
    }
}

void Game::toggle_note(Cell cell, Digit digit) {
    if (!marks(cell).contains(digit)) {
        state_.struck[cell].erase(digit);
        if (state_.automatic) return;
        state_.written[cell].insert(digit);
        if (!legal_digits(cell).contains(digit)) state_.insisted[cell].insert(digit);
        return;
    }
    state_.written[cell].erase(digit);
    state_.insisted[cell].erase(digit);
    state_.struck[cell].insert(digit);
    // Rubbing out all of one's own marks says nothing about the cell.
    if (!state_.automatic && marks(cell).empty()) state_.struck[cell] = {};
}

Move Game::undo() {
    const Move last = moves().back();
    std::size_t count = played_ - 1;
    while (count > 0 && history_[count].joined) --count;
    seek(count);
    if (mode_ == Mode::classic) history_.resize(count);
    return last;
}

Move Game::redo() {
    std::size_t count = played_ + 1;
    while (count < history_.size() && history_[count].joined) ++count;
    seek(count);
    return moves().back();
}

void Game::seek(std::size_t count) {
    if (count < played_) {
        state_ = State(puzzle_);
        played_ = 0;
    }
    for (; played_ < std::min(count, history_.size()); ++played_) apply(history_[played_]);
}

Game condensed(const Game& game, Mode mode) {
    // 6,000 characters, so that a link fits the 8 KiB that web servers allow. Only marks can reach it.
    constexpr std::size_t most_moves = 2000;
    Game result(game.puzzle(), mode);
    for (const Move& move : game.moves()) {
        const bool stands =
            move.kind != Move::Kind::toggle_note && move.digit != blank && game.grid()[move.cell] == move.digit;
        if (stands) result.play({move.cell, move.digit, mode == Mode::classic ? Move::Kind::place : move.kind});
    }
    const std::size_t digit_moves = result.moves().size();
    if (game.automatic_candidates()) result.play({.kind = Move::Kind::candidates_on});
    for (Cell cell = 0; cell < game.shape().cell_count() && result.moves().size() + max_size <= most_moves; ++cell) {
        if (game.grid()[cell] != blank) continue;
        for (const Digit digit : (game.marks(cell) | result.marks(cell)) - (game.marks(cell) & result.marks(cell))) {
            result.play({cell, digit, Move::Kind::toggle_note, result.moves().size() > digit_moves});
        }
    }
    return result;
}

}  // namespace sudoku::game
