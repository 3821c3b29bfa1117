#include "sudoku/coach/appraisal.hpp"

#include "searches.hpp"

namespace sudoku::coach {

Appraisal appraise(const Grid& puzzle, const Budget& budget, const logic::StepObserver& observe) {
    return appraise(puzzle, solve::solve(puzzle, budget.solving()), budget, observe);
}

Appraisal appraise(const Grid& puzzle, const solve::Answer& answer, const Budget& budget,
                   const logic::StepObserver& observe, Method method) {
    if (answer.verdict() != solve::Verdict::unique) return {answer};
    logic::Options options = budget.reasoning(true);
    options.scale = method.scale;
    options.for_hints = method.as_hints;
    const logic::Assessment path = logic::assess(logic::Position(puzzle), options, observe);
    options.for_hints = false;
    return {answer, method.as_hints ? logic::assess(logic::Position(puzzle), options) : path, path};
}

std::int64_t patient_work(const Ruleset& rules) {
    return rules == Ruleset::standard() ? logic::unlimited_work : logic::default_work;
}

std::optional<Grid> another_solution(const Grid& puzzle, const Grid& solution, const Budget& budget) {
    Searches searches(budget);
    Grid agreed = solution;
    // From the last cell backwards, all before it kept: the second solution stays close to the first.
    for (Cell cell = puzzle.cell_count() - 1; cell >= 0; --cell) {
        if (puzzle[cell] != blank) continue;
        agreed.set(cell, blank);
        const solve::Answer answer = searches.first_solution({&agreed, cell, solution[cell]});
        if (answer.count > 0) return answer.solution;
    }
    return std::nullopt;
}

}  // namespace sudoku::coach
