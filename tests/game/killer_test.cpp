#include <gmock/gmock.h>

#include "sudoku/core/breach.hpp"
#include "sudoku/game/turn.hpp"
#include "support/puzzles.hpp"

namespace sudoku::game {
namespace {

using test::rc;

/// Its first and last cells share no house.
const test::Cage bent_cage{{rc(3, 3), rc(3, 4), rc(4, 4)}, 12};

Game killer_game(Mode mode) {
    return Game(Grid(*test::rules_of({.cages = {bent_cage}})), mode);
}

auto is_wrong_sum(int total, int blanks) {
    using ::testing::Field;
    return ::testing::ElementsAre(::testing::AllOf(Field(&Breach::kind, Breach::Kind::wrong_sum),
                                                   Field(&Breach::cells, bent_cage.cells), Field(&Breach::total, total),
                                                   Field(&Breach::blanks, blanks)));
}

TEST(Killer, StrictModesRefuseARepeatAndAWrongSum) {
    for (const Mode mode : {Mode::classic, Mode::lists}) {
        Game game = killer_game(mode);
        ASSERT_TRUE(game.play({rc(3, 3), 4}).legal());
        const Ruling repeat = game.play({rc(4, 4), 4});
        ASSERT_EQ(repeat.breaches.size(), 1U);
        EXPECT_TRUE(repeat.breaches[0].cells == bent_cage.cells && repeat.rivals == CellSet{rc(3, 3)});
        EXPECT_THAT(game.play({rc(4, 4), 8}).breaches, is_wrong_sum(12, 1));
        ASSERT_TRUE(game.play({rc(4, 4), 3}).legal());
        EXPECT_EQ(game.playable_digits(rc(3, 4)), DigitSet{5});
        EXPECT_THAT(game.play({rc(3, 4), 1}).breaches, is_wrong_sum(8, 0));
        EXPECT_EQ(game.moves().size(), 2U);
    }
}

TEST(Killer, FreeModeMarksAWrongSumUntilItIsPutRight) {
    Game game = killer_game(Mode::free);
    for (const Move move : {Move{rc(3, 3), 4}, Move{rc(4, 4), 3}, Move{rc(3, 4), 6}})
        ASSERT_TRUE(game.play(move).legal());
    EXPECT_EQ(game.clashing_cells(), bent_cage.cells);
    EXPECT_FALSE(set_cell(game, rc(3, 4), 5, true).illegal());
    EXPECT_TRUE(game.clashing_cells().empty());
}

TEST(Killer, AFullGridWithAWrongSumIsNotSolved) {
    const Grid solution = test::grid(test::w_solution);
    for (const int sum : {8, 9})
        EXPECT_EQ(Game(solution.under(*test::rules_of({.cages = {{{0, 1}, sum}}}))).solved(), sum == 8);
}

TEST(Killer, PossibleSetsFollowTheDigitsOnTheBoard) {
    Game game = killer_game(Mode::free);
    EXPECT_EQ(game.possible_sets(game.rules().sums()[0]).size(), 7U);
    game.play({rc(3, 3), 4});
    EXPECT_THAT(game.possible_sets(game.rules().sums()[0]),
                ::testing::ElementsAre(DigitSet{1, 4, 7}, DigitSet{2, 4, 6}, DigitSet{3, 4, 5}));
    game.play({rc(9, 4), 7});
    EXPECT_EQ(game.possible_sets(game.rules().sums()[0]).size(), 2U);
    game.play({rc(4, 4), 4});
    EXPECT_TRUE(game.possible_sets(game.rules().sums()[0]).empty());
}

}  // namespace
}  // namespace sudoku::game
