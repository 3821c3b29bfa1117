#include <gtest/gtest.h>

#include "sudoku/game/move_list.hpp"
#include "sudoku/game/switching.hpp"
#include "sudoku/game/turn.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku::game {
namespace {

using test::rc;

Turn edit(Game& game, std::initializer_list<Entry> entries) {
    return play_turn(game, entries);
}

std::vector<DigitSet> all_marks(const Game& game) {
    std::vector<DigitSet> marks;
    marks.reserve(max_cells);
    for (Cell cell = 0; cell < game.layout().cell_count(); ++cell) marks.push_back(game.marks(cell));
    return marks;
}

TEST(Free, SeveralChangesAreOneTurnAndClashesAreAccepted) {
    Game game(test::grid(test::w), Mode::free);
    edit(game, {{rc(1, 4), "6"}});
    edit(game, {{rc(1, 3), "5"}, {rc(1, 4), ""}, {rc(1, 6), "2 8"}});
    EXPECT_EQ(to_text(game.grid()).substr(0, 6), "535.7.");
    EXPECT_EQ(game.marks(rc(1, 6)), (DigitSet{2, 8}));
    EXPECT_EQ(game.clashing_cells(), (CellSet{rc(1, 1), rc(1, 3)}));
    game.undo();
    EXPECT_EQ(to_text(game.grid()).substr(0, 6), "53.67.");
    game.redo();
    EXPECT_EQ(game.marks(rc(1, 6)), (DigitSet{2, 8}));
    EXPECT_TRUE(edit(game, {{rc(1, 1), "2"}}).illegal());
    EXPECT_EQ(edit(game, {{rc(1, 7), "1"}, {rc(1, 8), "x"}}).faulty, CellSet{rc(1, 8)});
    EXPECT_EQ(game.grid()[rc(1, 7)], blank);
}

TEST(Free, AWrongDigitWipesNoNoteForGood) {
    for (const bool automatic : {true, false}) {
        Game game(test::grid(test::w), Mode::free);
        if (automatic) game.play({.kind = Move::Kind::candidates_on});
        for (Cell cell = 0; cell < 81 && !automatic; ++cell) {
            for (const Digit digit : game.legal_digits(cell)) game.play({cell, digit, Move::Kind::toggle_note});
        }
        const std::vector<DigitSet> before = all_marks(game);
        edit(game, {{rc(1, 3), "9"}});
        for (const Cell cell : {rc(1, 7), rc(1, 8), rc(4, 3), rc(5, 3), rc(6, 3), rc(7, 3)})
            EXPECT_EQ(before[cell] - game.marks(cell), DigitSet{9});
        game.undo();
        EXPECT_EQ(all_marks(game), before);
        game.redo();
        edit(game, {{rc(1, 3), ""}});
        EXPECT_EQ(all_marks(game), before);
    }
}

TEST(Free, AMoveThatChangesNothingIsNotRecorded) {
    Game game(test::grid(test::w), Mode::free);
    edit(game, {{rc(1, 3), "4"}});
    edit(game, {{rc(1, 3), "4"}, {rc(1, 4), ""}});
    game.undo();
    EXPECT_FALSE(game.can_undo());
}

TEST(Free, UndoStillWorksAtTheLimit) {
    Game game(test::grid(test::w), Mode::free);
    for (std::size_t i = 0; i < max_moves; ++i) game.play({rc(1, 3), static_cast<Digit>(i % 2) + 1});
    Replay full = replay(game.puzzle(), encode_history(game), Mode::free);
    EXPECT_EQ(edit(full.game, {{rc(1, 4), "6"}}).ruling.kind, Ruling::Kind::list_full);
    full.game.undo();
    EXPECT_FALSE(replay(game.puzzle(), encode_history(full.game), Mode::free).fault);
    EXPECT_EQ(edit(full.game, {{rc(1, 4), "6"}}).kind, Turn::Kind::played);
}

TEST(Lists, RefusesAWholeTurnWhoseChoicesClash) {
    Game game(test::grid(test::w), Mode::lists);
    EXPECT_EQ(game.legal_digits(rc(1, 3)), (DigitSet{1, 2, 4}));
    EXPECT_TRUE(edit(game, {{rc(1, 3), "2"}, {rc(1, 4), "2"}}).illegal());
    EXPECT_FALSE(game.can_undo());
    edit(game, {{rc(1, 4), "2"}});
    EXPECT_EQ(edit(game, {{rc(1, 3), "2"}, {rc(1, 4), ""}}).kind, Turn::Kind::played);
}

TEST(Free, AnyGameSurvivesItsListAndItsCondensedForm) {
    std::mt19937 random(6);
    for (const int size : sizes) {
        Game game(test::with_blanks(test::patterned_solution(*Ruleset::of_size(size)), 70, random), Mode::free);
        for (int step = 1; step <= 600; ++step) {
            const int dice = test::below(random, 100);
            Move move{test::below(random, size * size), test::below(random, size) + 1,
                      static_cast<Move::Kind>(dice < 90 ? dice % 4 : 4 + dice % 3), dice % 5 == 0};
            if (!move.takes_digit()) move.digit = blank;
            if (dice % 7 == 0) {
                undo_turn(game);
            } else {
                game.play(move);
            }
            if (step % 50 != 0) continue;
            for (const std::string& list : {encode_history(game), encode_history(condensed(game, Mode::free))}) {
                const Replay again = replay(game.puzzle(), list, Mode::free);
                ASSERT_FALSE(again.fault);
                ASSERT_EQ(again.game.grid(), game.grid());
                ASSERT_EQ(all_marks(again.game), all_marks(game));
            }
        }
    }
}

}  // namespace
}  // namespace sudoku::game
