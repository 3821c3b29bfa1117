#pragma once

#include <gtest/gtest.h>

#include "sudoku/generate/generate.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/solve/solve.hpp"
#include "support/puzzles.hpp"

namespace sudoku::generate {

inline std::vector<Puzzle> make(const Order& order, int count, std::uint64_t seed = 1) {
    return make_run(order, seed, 0, count, default_attempts(order));
}

inline bool has_symmetry(const Grid& clues, Symmetry symmetry) {
    const int last = clues.size() - 1;
    for (Cell cell = 0; cell < clues.cell_count(); ++cell) {
        const int r = clues.layout().row(cell);
        const int c = clues.layout().column(cell);
        const std::array<std::pair<int, int>, 5> images = {
            {{r, c}, {last - r, last - c}, {c, last - r}, {r, last - c}, {c, r}}};
        const auto [row, column] = images[static_cast<std::size_t>(symmetry)];
        if ((clues[cell] == blank) != (clues[clues.layout().cell(row, column)] == blank)) return false;
    }
    return true;
}

inline void expect_as_ordered(const Order& order, const Grid& clues) {
    SCOPED_TRACE(to_text(clues));
    ASSERT_EQ(clues.size(), order.size);
    ASSERT_EQ(solve::solve(clues, {.kernel = solve::Kernel::plain}).verdict(), solve::Verdict::unique);
    EXPECT_EQ(rules::Kind::of(clues.rules()), order.kind);
    EXPECT_TRUE(order.pattern || has_symmetry(clues, order.symmetry));
    EXPECT_TRUE(!order.clues || order.clues->contains(clues.filled_count()));
    const logic::Assessment assessment = logic::assess(logic::Position(clues), {.known_unique = true});
    EXPECT_EQ(assessment.stars(), order.stars.value_or(assessment.stars()));
    EXPECT_TRUE(order.kind.is_classic() || assessment.solved());
    EXPECT_TRUE(!order.rating || order.rating->contains(assessment.rating));
    EXPECT_TRUE(order.technique == nullptr || assessment.hardest == order.technique);
}

}  // namespace sudoku::generate
