#include "sudoku/game/move_list.hpp"

#include <gtest/gtest.h>

#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku::game {
namespace {

// Links with this list exist: it must replay the same in every release.
TEST(MoveList, Version1IsFrozen) {
    const Replay result = replay(test::grid(test::w), "1AAjAA1ATg");
    EXPECT_FALSE(result.fault);
    EXPECT_EQ(to_text(result.game.grid()),
              "53467....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8.179");
    EXPECT_EQ(encode_moves(result.game.moves()), "1AAjAA1ATg");
    EXPECT_EQ(encode_moves({}), "");
}

TEST(MoveList, SoAreItsOtherKindsOfMove) {
    // A digit, a note with a second one, a reveal, an erasure, automatic candidates, a strike; then, undone, a restart.
    const std::string sound = "1AAjCAxcA1DBXBAgEAACAg.GAA";
    Replay result = replay(test::grid(test::w), sound, Mode::free);
    ASSERT_FALSE(result.fault);
    EXPECT_EQ(encode_history(result.game), sound);
    EXPECT_EQ(to_text(result.game.grid()).substr(0, 9), "53..78...");
    EXPECT_EQ(result.game.marks(test::rc(1, 3)), (DigitSet{2, 4}));
    result.game.redo();
    EXPECT_EQ(result.game.grid(), result.game.puzzle());
}

TEST(MoveList, TheLongestClassicGameRoundTripsAndCanBeUndone) {
    const Grid solution = test::patterned_solution(*Ruleset::of_size(16));
    Game game{Grid(solution.rules())};
    for (Cell cell = 0; cell < max_cells; ++cell) game.play({cell, solution[cell]});
    Replay result = replay(game.puzzle(), encode_moves(game.moves()));
    EXPECT_TRUE(result.game.solved());
    EXPECT_EQ(result.game.undo(), (Move{255, solution[255]}));
}

TEST(MoveList, KeepsTheGoodMovesBeforeAFault) {
    using Kind = ReplayFault::Kind;
    const auto expect = [](const std::string& list, Kind kind, std::size_t good_moves) {
        const Replay result = replay(test::grid(test::w), list);
        EXPECT_EQ(result.fault.value().kind, kind) << list;
        EXPECT_EQ(result.game.moves().size(), good_moves) << list;
    };
    expect("9AAj", Kind::unknown_version, 0);
    expect("1AAjAA", Kind::cut_short, 1);
    expect("1AAjA!j", Kind::unreadable_move, 1);
    expect("1AAj_AA", Kind::unreadable_move, 1);
    expect("1AAjAAj", Kind::illegal_move, 1);
    expect("1AAA", Kind::illegal_move, 0);  // over a clue
    expect("1AAk", Kind::illegal_move, 0);  // a clash
    expect("1AAv", Kind::illegal_move, 0);  // digit 16
    expect("1A_w", Kind::illegal_move, 0);  // cell 255
    expect("1AAj" + std::string(3 * max_moves, 'A'), Kind::too_long, 1);
}

}  // namespace
}  // namespace sudoku::game
