#include "sudoku/game/classic.hpp"

#include "sudoku/core/typed_text.hpp"

namespace sudoku::game {

Turn play_turn(Game& game, std::span<const Entry> entries) {
    CellSet filled;
    Entry only;
    for (const Entry& entry : entries) {
        if (looks_empty(entry.typed)) continue;
        filled.insert(entry.cell);
        only = entry;
    }
    if (filled.empty()) return {.kind = Turn::Kind::nothing_filled};
    if (filled.size() > 1) return {.kind = Turn::Kind::several_filled, .move = {filled.front()}, .faulty = filled};

    const std::optional<Digit> digit = typed_digit(game.shape(), only.typed);
    if (!digit) return {.kind = Turn::Kind::not_a_digit, .move = {only.cell}, .faulty = filled};

    const Move move{only.cell, *digit};
    const Verdict verdict = game.play(move);
    if (verdict.legal()) return {.kind = Turn::Kind::played, .move = move};
    for (const Unit unit : verdict.broken_units) filled |= game.shape().cell_set(unit);
    return {.kind = Turn::Kind::refused, .move = move, .verdict = verdict, .faulty = filled};
}

Turn undo_turn(Game& game) {
    if (!game.can_undo()) return {.kind = Turn::Kind::nothing_to_undo};
    return {.kind = Turn::Kind::undone, .move = game.undo()};
}

std::optional<Cell> resume_at(const Game& game, const Turn& turn) {
    if (turn.kind == Turn::Kind::none) return std::nullopt;
    const bool names_no_cell = turn.kind == Turn::Kind::nothing_filled && game.can_undo();
    const Cell start = names_no_cell ? game.moves().back().cell : turn.move.cell;
    const int count = game.shape().cell_count();
    for (int step = 0; step < count; ++step) {
        const Cell cell = (start + step) % count;
        if (game.grid()[cell] == blank) return cell;
    }
    return std::nullopt;
}

}  // namespace sudoku::game
