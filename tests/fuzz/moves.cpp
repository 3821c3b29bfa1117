// Input: a character that picks the puzzle and the mode, then a move list.
#include <climits>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/game/move_list.hpp"
#include "sudoku/game/switching.hpp"
#include "sudoku/rules/plan.hpp"
#include "target.hpp"

namespace sudoku::fuzz {
namespace {

bool same_position(const game::Game& a, const game::Game& b) {
    for (Cell cell = 0; cell < a.layout().cell_count(); ++cell) {
        if (a.marks(cell) != b.marks(cell)) return false;
    }
    return a.grid() == b.grid();
}

Grid puzzle_of(int size, bool variant) {
    rules::Plan plan{size};
    if (variant) plan.add(rules::diagonal);
    if (variant && rules::killer.sizes.contains(size)) {
        plan.add(rules::killer, CellSet{size, size + 1, 2 * size + 1}, 7);
        plan.add(rules::killer, CellSet{size + 2, size + 3}, 5);
        plan.add(rules::thermometer, std::vector{3 * size, 3 * size + 1, 3 * size + 2});
    }
    Grid puzzle(**rules::compile(plan));
    // In the first row, clear of the cages.
    for (Digit digit = 1; digit < size; digit += 2) puzzle.set(digit, digit);
    return puzzle;
}

}  // namespace

void try_input(std::string_view input) {
    if (input.empty()) return;
    const std::size_t choice = static_cast<unsigned char>(input.front());
    input.remove_prefix(1);
    const auto mode = static_cast<game::Mode>(choice % game::mode_ids.size());
    const Grid puzzle = puzzle_of(sizes[choice / game::mode_ids.size() % sizes.size()], choice > SCHAR_MAX);

    auto [game, fault] = game::replay(puzzle, input, mode);
    require(cells_that_differ(puzzle, game.grid()).empty(), "no move changes a clue");
    require(game.may_have_clashes() || keeps_rules(game.grid()), "only free mode takes a clash");

    const game::Replay again = game::replay(puzzle, game::encode_history(game), mode);
    require(!again.fault && same_position(again.game, game), "the sound part of a list replays");
    require(game::encode_history(again.game) == game::encode_history(game), "a list has one spelling");
    const game::Replay shared = game::replay(puzzle, game::encode_position(game), mode);
    require(!shared.fault && same_position(shared.game, game), "a shared link has the same position");

    if (!game.can_undo()) return;
    const std::size_t played = game.moves().size();
    game.undo();
    require(game.moves().size() < played, "Undo takes something back");
    game.seek(played);
    require(mode == game::Mode::classic || same_position(again.game, game), "Redo restores the position");
}

}  // namespace sudoku::fuzz
