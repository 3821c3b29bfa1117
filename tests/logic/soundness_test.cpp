#include <algorithm>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "sudoku/daily/daily.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/solve/solve.hpp"
#include "support/puzzles.hpp"
#include "support/step_checker.hpp"

namespace sudoku::logic {
namespace {

TEST(Soundness, EveryStepOfEveryKindOfBankedPuzzleIsTrue) {
    for (const generate::Shelf& shelf : generate::bank()) {
        for (std::size_t i = 0; i < std::min<std::size_t>(shelf.packed.size(), 2); ++i)
            EXPECT_TRUE(checked_walk(shelf.puzzle(i)).solved());
    }
}

// The ladder seldom gets to the rarer techniques, so each is also tried where easier ones apply.
TEST(Soundness, EveryInstanceOfEveryTechniqueIsTrue) {
    std::set<std::string_view> seen;
    for (const generate::Shelf& shelf : generate::bank()) {
        if (shelf.packed.empty() || shelf.order.size > 9) continue;
        const Grid solution = solve::solve(shelf.puzzle(0)).solution;
        Position hardest(shelf.puzzle(0));
        Rating highest = 0;
        assess(hardest, {.known_unique = true}, [&](const Position& position, const Step& step) {
            if (step.rating > std::exchange(highest, std::max(highest, step.rating))) hardest = position;
        });
        for (const Technique& technique : techniques) {
            if (technique.lowest >= named("dynamic-plus-chains").lowest) continue;
            if (technique.lowest >= named("nishio").lowest && seen.contains(technique.id)) continue;
            for (const Position& position : {hardest, Position(shelf.puzzle(0))}) {
                std::vector<Step> steps = all_steps(position, technique);
                steps.resize(std::min<std::size_t>(steps.size(), 12));
                for (const Step& step : steps) check_step(position, step, solution);
                if (!steps.empty()) seen.insert(technique.id);
            }
        }
    }
    for (const Technique& technique : rated_techniques)
        EXPECT_TRUE(technique.lowest >= named("dynamic-plus-chains").lowest || !technique.exists_under({}) ||
                    seen.contains(technique.id))
            << technique.id;
}

TEST(Soundness, HintsAreTrueAndSeldomNeedAForcingChain) {
    constexpr int count = 40;
    int forcing = 0;
    for (int day = 0; day < count; ++day) {
        const Grid puzzle = daily::built_in_classic(std::chrono::sys_days(std::chrono::days(20'800 + day)), max_stars);
        const Assessment assessment = checked_walk(puzzle, {.known_unique = true, .for_hints = true});
        const auto is_forcing = [](const auto& used) {
            return used.first >= &named("nishio") && used.first->use != Use::hints;
        };
        EXPECT_TRUE(assessment.solved());
        forcing += std::ranges::any_of(assessment.summary(), is_forcing) ? 1 : 0;
    }
    EXPECT_LE(forcing, 1);
}

TEST(Soundness, UniquenessIsAssumedOnlyWhenKnown) {
    const Grid puzzle = generate::BankDraws({.technique = &named("unique-rectangle")}, 1).next().value().clues;
    assess(Position(puzzle), {}, [](const Position&, const Step& step) {
        EXPECT_FALSE(std::holds_alternative<DeadlyPattern>(step.evidence));
    });
    const Grid ambiguous = test::grid(std::string(test::w).replace(test::rc(9, 8), 1, "."));
    EXPECT_EQ(assess(Position(ambiguous)).end, Assessment::End::beyond_techniques);
}

TEST(Soundness, AnImpossiblePositionJustEnds) {
    std::mt19937 random(5);
    for (int trial = 0; trial < 60; ++trial) {
        const Ruleset& classic = *Ruleset::of_size(sizes[trial % 4]);
        const Layout& layout = classic.layout();
        Position position(test::with_blanks(test::patterned_solution(classic), 65, random));
        for (int i = 0; i < 3 * layout.size(); ++i)
            position.remove({test::below(random, layout.cell_count()), test::below(random, layout.size()) + 1});
        const auto word_it = [&](const Position&, const Step& step) {
            EXPECT_FALSE(describe(Catalog::english(), classic, step).empty());
        };
        assess(position, {.known_unique = true, .work = 300'000, .for_hints = trial % 8 >= 4}, word_it);
    }
}

TEST(OtherPeoplesRatings, AreExplainedAndMatched) {
    if (!exists(test::outside_data)) GTEST_SKIP() << "no outside data";
    const std::vector<std::string> lines = test::file_lines(test::outside_data / "puzzles/rated.txt");
    int exact = 0;
    int same_stars = 0;
    for (const std::string& line : lines) {
        const auto expected = static_cast<Rating>(std::lround(std::stod(line.substr(82)) * 10));
        const Assessment assessment = checked_walk(test::grid(line.substr(0, 81)));
        EXPECT_TRUE(assessment.solved() || expected > 90) << line;
        exact += assessment.rating == expected ? 1 : 0;
        same_stars += assessment.stars() == stars_of(expected) ? 1 : 0;
    }
    // The README's figures, which are rounded to a tenth of a percent at most.
    const auto percent = [&](int count) { return std::round(1000.0 * count / static_cast<double>(lines.size())) / 10; };
    EXPECT_GE(percent(exact), 96.0);
    EXPECT_GE(percent(same_stars), 99.8);
}

/// The percentage of every so many puzzles of a file that rate within `tolerance` of what stands beside them.
double agreement(const char* file, std::size_t stride, Rating tolerance, Scale scale) {
    const std::vector<std::string> lines = test::file_lines(test::outside_data / "puzzles" / file);
    int near = 0;
    int count = 0;
    for (std::size_t i = 0; i < lines.size(); i += stride, ++count) {
        const auto expected = static_cast<Rating>(std::lround(std::stod(lines[i].substr(82)) * 10));
        const Assessment assessment = assess(Position(test::grid(lines[i].substr(0, 81))),
                                             {.known_unique = true, .work = unlimited_work, .scale = scale});
        near += assessment.solved() && std::abs(assessment.rating - expected) <= tolerance ? 1 : 0;
    }
    return 100.0 * near / count;
}

TEST(OtherPeoplesRatings, AreMatchedAboveNineAndOnTheOriginalScale) {
    if (!exists(test::outside_data)) GTEST_SKIP() << "no outside data";
    EXPECT_GE(agreement("rated-above-9.txt", 6, 2, Scale::sukaku), 90);
    EXPECT_GE(agreement("rated-berthier.txt", 5, 0, Scale::original), 95);
}

}  // namespace
}  // namespace sudoku::logic
