#include <gtest/gtest.h>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku {
namespace {

using test::rc;

TEST(Layout, HasTheDocumentedBoxes) {
    for (const auto& [size, rows] : {std::pair{4, 2}, {6, 2}, {8, 2}, {9, 3}, {12, 3}, {16, 4}}) {
        const Ruleset& classic = *Ruleset::of_size(size);
        const Layout& layout = classic.layout();
        EXPECT_EQ(layout.box_rows(), rows);
        EXPECT_EQ(layout.box_columns(), size / rows);
        EXPECT_EQ(layout.index(layout.region_of(layout.cell(rows - 1, size / rows - 1))), 0);
        EXPECT_EQ(layout.index(layout.region_of(layout.cell(0, size / rows))), 1);
        EXPECT_EQ(layout.index(layout.region_of(layout.cell(rows, 0))), rows);
    }
    EXPECT_EQ(Ruleset::of_size(5), nullptr);
    EXPECT_EQ(Ruleset::with_cells(80), nullptr);
}

TEST(Layout, HousesAndPeersAgree) {
    for (const int size : sizes) {
        const Ruleset& classic = *Ruleset::of_size(size);
        const Layout& layout = classic.layout();
        for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
            EXPECT_EQ(layout.peers(cell).size(), 3 * size - layout.box_rows() - layout.box_columns() - 1);
            for (const House house : layout.houses(cell)) EXPECT_TRUE(layout.cell_set(house).contains(cell));
            for (const Cell peer : layout.peers(cell)) EXPECT_TRUE(layout.peers(peer).contains(cell));
        }
    }
}

TEST(Sets, IterateInOrderAcrossWords) {
    std::vector<int> seen;
    for (const Cell cell : CellSet{255, 0, 64, 63}) seen.push_back(cell);
    for (const Digit digit : DigitSet{16, 1, 9} - DigitSet{9}) seen.push_back(digit);
    EXPECT_EQ(seen, (std::vector{0, 63, 64, 255, 1, 16}));
}

TEST(Notation, RoundTripsEverySize) {
    for (const int size : sizes) {
        const Grid grid = test::patterned_solution(*Ruleset::of_size(size));
        EXPECT_EQ(test::grid(to_text(grid)), grid);
        EXPECT_FALSE(first_clash(grid));
    }
    EXPECT_EQ(to_text(test::grid("2000104030040023")), test::small);
}

TEST(Notation, NamesTheFault) {
    EXPECT_EQ(parse_grid(test::w.substr(1)).error().kind, GridTextFault::Kind::cell_count);
    EXPECT_EQ(parse_grid("2...1.5.3..4..23").error().position, 6U);
}

TEST(Notation, ReadsCellNames) {
    EXPECT_EQ(cell_at(Ruleset::standard().layout(), parse_cell_name("r2c9").value()), rc(2, 9));
    EXPECT_EQ(cell_name(Ruleset::of_size(16)->layout(), 255), "r16c16");
    for (const char* name : {"r0c1", "r10c1"})
        EXPECT_FALSE(cell_at(Ruleset::standard().layout(), parse_cell_name(name).value()));
    for (const char* name : {"", "r1", "r1c", "r-1c1", "r1c1x", "r99999999999c1"}) EXPECT_FALSE(parse_cell_name(name));
}

TEST(Grid, FindsTheFirstClash) {
    Grid grid = test::grid(test::w);
    grid.set(rc(1, 3), 8);
    const Breach clash = first_clash(grid).value();
    EXPECT_EQ(std::tie(clash.house, clash.first, clash.second),
              std::tuple(9 + 2, Candidate{rc(1, 3), 8}, Candidate{rc(3, 3), 8}));
}

TEST(TypedDigit, ForgivesKeyboards) {
    for (const char* typed :
         {"3", " 3 ", "03", "3. ", "３", "٣", "۳", "३", "\u00A03", "\u200E3", "3\uFE0F\u20E3", "3\t"}) {
        EXPECT_EQ(typed_digit(Ruleset::standard().layout(), typed), 3) << typed;
    }
    for (const char* typed : {"c", "C", "12", "Ｃ", "１２"})
        EXPECT_EQ(typed_digit(Ruleset::of_size(12)->layout(), typed), 12) << typed;
    EXPECT_TRUE(looks_empty(" \u3000\u200B"));
}

TEST(TypedDigit, RefusesTheRest) {
    for (const char* typed : {"0", "10", "a", "33", "-3", "3 3", "3.5", ".", "x", "\xFF", "4294967299"}) {
        EXPECT_EQ(typed_digit(Ruleset::standard().layout(), typed), std::nullopt) << typed;
    }
}

}  // namespace
}  // namespace sudoku
