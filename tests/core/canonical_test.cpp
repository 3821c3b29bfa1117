#include "sudoku/core/canonical.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku {
namespace {

using LineOrder = std::vector<int>;

/// Every order of the lines that keeps groups of `group` together.
std::vector<LineOrder> line_orders(int size, int group) {
    std::vector<LineOrder> orders;
    LineOrder order(static_cast<std::size_t>(size));
    std::iota(order.begin(), order.end(), 0);
    do {
        bool together = true;
        for (int i = 0; i < size; ++i) together &= order[i] / group == order[i - i % group] / group;
        if (together) orders.push_back(order);
    } while (std::ranges::next_permutation(order).found);
    return orders;
}

LineOrder random_line_order(int size, int group, std::mt19937& random) {
    LineOrder order(static_cast<std::size_t>(size));
    std::iota(order.begin(), order.end(), 0);
    for (int start = 0; start < size; start += group) {
        std::shuffle(order.begin() + start, order.begin() + start + group, random);
        const int other = test::below(random, start / group + 1) * group;
        if (other != start)
            std::swap_ranges(order.begin() + start, order.begin() + start + group, order.begin() + other);
    }
    return order;
}

/// With the digits named in the order in which they come.
Grid rearranged(const Grid& grid, const LineOrder& rows, const LineOrder& columns, bool transposed) {
    const Layout& layout = grid.layout();
    Grid result(grid.rules());
    std::array<Digit, max_size + 1> names{};
    Digit named = blank;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const int down = rows[layout.row(cell)];
        const int across = columns[layout.column(cell)];
        const Digit digit = grid[transposed ? layout.cell(across, down) : layout.cell(down, across)];
        if (digit != blank && names[digit] == blank) names[digit] = ++named;
        result.set(cell, names[digit]);
    }
    return result;
}

TEST(Canonical, IsTheLeastOfAllArrangements) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 40; ++trial) {
        const Ruleset& classic = *Ruleset::of_size(trial < 34 ? 4 : 6);
        const Layout& layout = classic.layout();
        const Grid puzzle = test::with_blanks(test::patterned_solution(classic), trial * 17 % 100, random);
        const std::vector<LineOrder> column_orders = line_orders(layout.size(), layout.box_columns());
        std::string least = "~";
        for (const LineOrder& rows : line_orders(layout.size(), layout.box_rows())) {
            for (const LineOrder& columns : column_orders) {
                least = std::min(least, to_text(rearranged(puzzle, rows, columns, false)));
                if (layout.size() == 4) least = std::min(least, to_text(rearranged(puzzle, rows, columns, true)));
            }
        }
        EXPECT_EQ(to_text(*canonical(puzzle)), least) << puzzle;
    }
}

TEST(Canonical, IsTheSameForEveryDisguise) {
    std::mt19937 random(4);
    for (const int size : sizes) {
        const Ruleset& classic = *Ruleset::of_size(size);
        const Layout& layout = classic.layout();
        const Grid puzzle = test::with_blanks(test::patterned_solution(classic), 65, random);
        for (int trial = 0; trial < 10; ++trial) {
            const bool transposed = layout.box_rows() == layout.box_columns() && trial % 2 == 0;
            const Grid other = rearranged(puzzle, random_line_order(size, layout.box_rows(), random),
                                          random_line_order(size, layout.box_columns(), random), transposed);
            EXPECT_EQ(*canonical(other), *canonical(puzzle));
        }
    }
    EXPECT_EQ(*canonical(Grid()), Grid());
}

TEST(Canonical, IsRefusedWhereItHasNoMeaningOrNoBound) {
    EXPECT_EQ(canonical(Grid(*test::rules_with_extra_house())).error(), NoCanonicalForm::variant);
    EXPECT_EQ(canonical(test::patterned_solution(*Ruleset::of_size(16))).error(), NoCanonicalForm::too_many_ties);
}

}  // namespace
}  // namespace sudoku
