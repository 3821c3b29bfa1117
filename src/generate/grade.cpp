#include "grade.hpp"

#include "grids.hpp"
#include "levels.hpp"
#include "sudoku/logic/explain.hpp"

namespace sudoku::generate {

Grade grade_of(const Order& order, const Grid& puzzle) {
    // Chains seldom crack a killer.
    const logic::Rating hardest_promptly =
        has_cages(order) ? logic::named("rule-of-45-difference").highest : hardest_prompt_step;
    constexpr std::int64_t prompt_work = 1'000'000;
    const Range ratings = ratings_of(order);
    const bool by_stars_alone = order.technique == nullptr && !order.rating;
    logic::Options options{.known_unique = true, .ceiling = ratings.highest};
    if (by_stars_alone) {
        options.ceiling = std::min(options.ceiling, hardest_promptly);
        options.work = prompt_work;
    }

    Grade grade{.trouble = all_cells(puzzle.layout()) - cells_that_differ(puzzle, Grid(puzzle.rules()))};
    const auto note_placements = [&](const logic::Position& /*position*/, const logic::Step& step) {
        for (const Candidate placed : step.placements) grade.trouble.erase(placed.cell);
    };
    const logic::Assessment assessment = logic::assess(logic::Position(puzzle), options, note_placements);
    if (!assessment.solved()) return grade;
    grade.stars = assessment.stars();
    const bool met = ratings.contains(assessment.rating) && (by_stars_alone || stars_if_met(order, puzzle));
    grade.fit = met ? Fit::met : Fit::too_easy;
    return grade;
}

}  // namespace sudoku::generate
