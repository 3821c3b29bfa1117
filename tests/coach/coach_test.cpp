#include "sudoku/coach/coach.hpp"

#include <gmock/gmock.h>

#include "sudoku/generate/bank.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku::coach {
namespace {

using game::Game;
using game::Mode;
using game::Move;
using test::rc;
using ::testing::HasSubstr;

TEST(Coach, TellsAMistakeFromABrokenPuzzleAndGoesBackBeforeIt) {
    Game game(test::grid(test::w), Mode::free);
    for (const Move move : {Move{rc(1, 4), 2}, {rc(1, 4), 6}, {rc(1, 3), 1}, {rc(9, 1), 3}}) game.play(move);
    const Diagnosis diagnosis = diagnose(game);
    EXPECT_EQ(diagnosis.wrong, CellSet{rc(1, 3)});
    EXPECT_EQ(play::describe(Catalog::english(), game, play::Effect{.news = play::Checked{diagnosis}}).detail,
              "No digits clash, but this position has no solution. The puzzle itself is sound.");
    EXPECT_EQ(play::describe(Catalog::english(), game, find_hint(game)).detail,
              "There is no solution with the 1 in r1c3.");
    rewind(game, diagnosis);
    EXPECT_EQ(game.moves().size(), 2U);
    EXPECT_EQ(diagnose(game).kind, Diagnosis::Kind::solvable);
    EXPECT_EQ(diagnose(Game(test::grid("531" + test::w.substr(3)))).kind, Diagnosis::Kind::broken_puzzle);
}

TEST(Coach, AcceptsEitherOfSeveralSolutions) {
    const Grid puzzle = test::grid("0204040221434321");
    for (const Digit digit : {1, 3}) {
        Game game(puzzle, Mode::free);
        EXPECT_EQ(find_hint(game).kind, Hint::Kind::no_step);
        game.play({0, digit});
        EXPECT_EQ(diagnose(game).kind, Diagnosis::Kind::solvable);
        game.play({6, 4 - digit});
        EXPECT_EQ(diagnose(game).wrong, CellSet{6});
    }
    const Grid first = solve::solve(puzzle).solution;
    EXPECT_EQ(cells_that_differ(first, another_solution(puzzle, first, {}).value()), (CellSet{0, 2, 4, 6}));
}

TEST(Coach, NeverTrustsNotesAndPointsOutALostCandidate) {
    Game game(test::grid(test::w), Mode::free);
    game.play({rc(1, 3), 2, Move::Kind::toggle_note});
    const Candidate placed = find_hint(game).step.placements.at(0);
    EXPECT_EQ(symbol_of(placed.digit), test::w_solution[placed.cell]);

    for (const bool automatic : {false, true}) {
        automatic ? game.play({.kind = Move::Kind::candidates_on}) : game.play({rc(1, 3), 4, Move::Kind::toggle_note});
        game.play({rc(1, 3), 4, Move::Kind::toggle_note});
        const Hint hint = find_hint(game);
        EXPECT_THAT(play::describe(Catalog::english(), game, hint).detail, HasSubstr("You struck 4 out of r1c3"));
        apply_hint(game, hint);
        EXPECT_TRUE(game.marks(rc(1, 3)).contains(4));
    }
}

TEST(Coach, HintsAloneFinishAnExtremePuzzleWithoutRepeatingThemselves) {
    for (const Mode mode : {Mode::free, Mode::lists}) {
        Game game(generate::BankDraws({.technique = &logic::named("region-forcing-chains")}, 1).next().value().clues,
                  mode);
        std::string previous;
        for (int count = 0; count < 300 && !game.solved(); ++count) {
            const Hint hint = find_hint(game);
            ASSERT_NE(play::describe(Catalog::english(), game, hint).detail, previous);
            previous = play::describe(Catalog::english(), game, hint).detail;
            ASSERT_EQ(apply_hint(game, hint).kind, game::Turn::Kind::played);
        }
        EXPECT_TRUE(game.solved());
    }
}

TEST(Coach, RevealsPastAWrongDigitInOneTurn) {
    Game game(test::grid(test::w), Mode::lists);
    game.play({rc(1, 6), 4});
    reveal_cell(game, diagnose(game), rc(1, 3));
    EXPECT_EQ(to_text(game.grid()).substr(0, 6), "534.7.");
    reveal_all(game, diagnose(game));
    EXPECT_EQ(to_text(game.grid()), test::w_solution);
    game.undo();
    game.undo();
    EXPECT_EQ(to_text(game.grid()).substr(0, 6), "53..74");
}

}  // namespace
}  // namespace sudoku::coach
