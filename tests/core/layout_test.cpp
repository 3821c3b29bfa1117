#include <gmock/gmock.h>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/core/text_grid.hpp"
#include "support/puzzles.hpp"

namespace sudoku {
namespace {

TEST(Layout, AnExtraHouseMakesPeersAndClashes) {
    Grid grid(*test::rules_with_extra_house());
    EXPECT_FALSE(grid.rules().is_classic());
    EXPECT_EQ(grid.layout().peers(0).size(), 26);
    grid.set(0, 5);
    grid.set(80, 5);
    const Breach clash = first_clash(grid).value();
    EXPECT_EQ(std::tie(clash.house, clash.first, clash.second), std::tuple(27, Candidate{0, 5}, Candidate{80, 5}));
}

TEST(TextGrid, DrawsWallsWhereverTheyStand) {
    const auto rules = test::rules_without_boxes();
    const TextGrid style{.at_wall = "|", .crossing = '+'};
    EXPECT_EQ(style.row(rules->layout(), 1, [](Cell /*cell*/) { return "."; }), ".|.|. .");
    EXPECT_EQ(style.rule_above(rules->layout(), 1), " +-+-+ ");
}

TEST(Dates, AreReadOnlyInFull) {
    EXPECT_EQ(iso_date(parse_iso_date("2028-02-29").value()), "2028-02-29");
    for (const char* text : {"2027-02-29", "2027-2-1", "1969-12-31", "2027-01-01 ", "+027-01-01", ""})
        EXPECT_FALSE(parse_iso_date(text)) << text;
}

}  // namespace
}  // namespace sudoku
