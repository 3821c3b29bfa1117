#include <gtest/gtest.h>

#include "sudoku/core/breach.hpp"
#include "sudoku/game/turn.hpp"
#include "support/puzzles.hpp"

namespace sudoku::game {
namespace {

using test::rc;

Turn submit(Game& game, std::initializer_list<Entry> entries) {
    return play_turn(game, entries);
}

TEST(Classic, ALegalDigitIsRecordedEvenIfItLeadsNowhere) {
    Game game(test::grid(test::w));
    const Turn turn = submit(game, {{rc(1, 3), "1"}, {rc(1, 4), " "}});
    EXPECT_EQ(turn.kind, Turn::Kind::played);
    EXPECT_EQ(game.grid()[rc(1, 3)], 1);
    EXPECT_EQ(resume_at(game, turn), rc(1, 4));
}

TEST(Classic, AClashMarksEveryBrokenUnit) {
    Game game(test::grid(test::w));
    const Turn turn = submit(game, {{rc(1, 3), "3"}});
    const Layout& layout = game.layout();
    HouseSet broken;
    for (const Breach& breach : turn.ruling.breaches) broken.insert(breach.house);
    EXPECT_EQ(broken, (HouseSet{0, 18}));
    EXPECT_EQ(turn.ruling.rivals, CellSet{rc(1, 2)});
    EXPECT_EQ(turn.faulty, layout.cell_set(0) | layout.cell_set(18));
    EXPECT_FALSE(game.can_undo());
    EXPECT_EQ(resume_at(game, turn), rc(1, 3));
}

TEST(Classic, SeveralFieldsRecordNothing) {
    Game game(test::grid(test::w));
    const Turn turn = submit(game, {{rc(1, 3), "4"}, {rc(9, 1), "3"}});
    EXPECT_EQ(turn.kind, Turn::Kind::several_filled);
    EXPECT_EQ(turn.faulty, (CellSet{rc(1, 3), rc(9, 1)}));
    EXPECT_EQ(game.grid(), game.puzzle());
}

TEST(Classic, ARepeatedMoveIsRecordedOnce) {
    Game game(test::grid(test::w));
    submit(game, {{rc(1, 3), "4"}});
    EXPECT_EQ(submit(game, {{rc(1, 3), "4"}}).ruling.kind, Ruling::Kind::occupied);
    EXPECT_EQ(resume_at(game, undo_turn(game)), rc(1, 3));
    EXPECT_EQ(game.grid(), game.puzzle());
    EXPECT_EQ(undo_turn(game).kind, Turn::Kind::nothing_to_undo);
}

TEST(Classic, AMoveIsLegalExactlyWhenItLeavesNoClash) {
    std::mt19937 random(1);
    for (const int size : sizes) {
        Game game{Grid(*Ruleset::of_size(size))};
        for (int trial = 0; trial < 600; ++trial) {
            const Move move{test::below(random, size * size), test::below(random, size) + 1};
            Grid after = game.grid();
            const bool was_blank = after[move.cell] == blank;
            after.set(move.cell, move.digit);
            ASSERT_EQ(game.play(move).legal(), was_blank && !first_clash(after));
        }
    }
}

}  // namespace
}  // namespace sudoku::game
