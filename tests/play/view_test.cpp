#include "sudoku/play/view.hpp"

#include <gmock/gmock.h>

#include "sudoku/generate/examples.hpp"
#include "sudoku/rules/wording.hpp"
#include "support/puzzles.hpp"

namespace sudoku::play {
namespace {

using test::rc;

View view_after(game::Game& game, const Command& command) {
    return take_turn(Catalog::english(), game, command);
}

TEST(View, ARefusedDigitStaysInItsFieldAndItsRivalIsRinged) {
    game::Game game(test::grid(test::w));
    const std::array entries = {game::Entry{rc(1, 3), "7"}};
    const View view = view_after(game, {Action::play, entries});
    const std::vector<CellView>& cells = view.board.cells;
    EXPECT_TRUE(view.illegal());
    EXPECT_EQ(view.board.typed_in(rc(1, 3)), "7");
    EXPECT_TRUE(cells[rc(1, 3)].invalid());
    EXPECT_EQ(view.board.cursor, rc(1, 3));
    EXPECT_EQ(std::ranges::count(cells, true, &CellView::red), 9);
    EXPECT_EQ(std::ranges::count(cells, true, &CellView::ringed), 2);
    EXPECT_EQ(cell_label(Catalog::english(), view.board, rc(1, 5)), "7, clue, row 1, column 5, clashes");
    EXPECT_EQ(view.saved.history, "");
}

TEST(View, ASwitchOfModeIsATurn) {
    game::Game game(test::grid(test::w), game::Mode::free);
    game.play({rc(1, 4), 6});
    game.play(game::Move::toggle(game::Pencil::keypad, rc(1, 3), 4));
    const View classic = view_after(game, {.action = Action::switch_mode, .mode = game::Mode::classic});
    EXPECT_TRUE(classic.board.cells[rc(1, 4)].fixed);
    EXPECT_EQ(classic.saved.history, "1AA1");
    EXPECT_EQ(classic.saved.set_aside, "1AA1CAj");

    const View lists = view_after(game, {.action = Action::switch_mode, .mode = game::Mode::lists});
    EXPECT_EQ(lists.board.cells[rc(1, 3)].marks_of(game::Pencil::keypad), DigitSet{4});
    EXPECT_EQ(lists.board.cells[rc(1, 3)].options, (DigitSet{1, 2, 4}));
    EXPECT_EQ(lists.board.cells[rc(1, 4)].options, DigitSet{6});
    EXPECT_EQ(lists.saved.set_aside, "");
}

TEST(View, RemarksOnEachSum) {
    game::Game game(Grid(*test::rules_of({.size = 4, .cages = {{{0, 1}, 5}}})));
    const View view = view_after(game, {});
    ASSERT_EQ(view.remarks.size(), 1U);
    EXPECT_EQ(view.remarks[0].sum->cells, (CellSet{0, 1}));
    EXPECT_EQ(remark_text(Catalog::english(), game.layout(), view.remarks[0]), "The 5 cage at r1c1 can be 1+4 or 2+3.");
}

TEST(View, AHintSaysWhereExactlyThoseBoxesAreThatItNames) {
    int boxes_named = 0;
    for (const logic::Technique& technique : logic::techniques) {
        const std::optional<generate::Example> example = generate::example_of(technique, 0);
        if (!example || example->puzzle.size() != usual_size || !example->puzzle.layout().has_boxes()) continue;
        const Ruleset& rules = example->puzzle.rules();
        const logic::Explanation told = logic::explanation_of(Catalog::english(), rules, example->step);
        const std::string nudge = logic::where_to_look(Catalog::english(), rules, example->step);
        for (const House box : rules.layout().houses_of_kind(HouseKind::region)) {
            const std::string name = rules::house_name(Catalog::english(), rules, box);
            const auto names_it = [&](const std::string& text) { return text.find(name) != std::string::npos; };
            EXPECT_EQ(told.houses.contains(box), names_it(told.caption)) << told.caption;
            EXPECT_EQ(logic::houses_to_look_at(example->step).contains(box), names_it(nudge)) << nudge;
            boxes_named += names_it(told.caption) ? 1 : 0;
        }
    }
    EXPECT_GT(boxes_named, 5);
}

}  // namespace
}  // namespace sudoku::play
