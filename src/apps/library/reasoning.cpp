#include <algorithm>

#include "arguments.hpp"
#include "sudoku/coach/coach.hpp"
#include "sudoku/coach/positions.hpp"
#include "sudoku/engine/engine.hpp"
#include "sudoku/logic/wording.hpp"
#include "sudoku/play/wording.hpp"

namespace sudoku::engine {
namespace {

using arguments::grid_of;
using arguments::unusable;

constexpr double tenths = 10;

std::vector<std::string> names_of(const Layout& layout, const std::vector<Candidate>& candidates) {
    std::vector<std::string> names(candidates.size());
    std::ranges::transform(candidates, names.begin(), [&](Candidate each) { return candidate_name(layout, each); });
    return names;
}

Step step_of(const Ruleset& rules, const logic::Step& step) {
    const Layout& layout = rules.layout();
    return {std::string(step.technique->id), step.rating / tenths, names_of(layout, step.placements),
            names_of(layout, step.eliminations), logic::describe(Catalog::english(), rules, step)};
}

Rating rating_of(const logic::Assessment& assessment) {
    const std::string hardest(assessment.hardest == nullptr ? "" : assessment.hardest->id);
    return {assessment.rating / tenths, assessment.stars(), hardest, !assessment.solved()};
}

coach::Budget patient_budget(const Grid& puzzle) {
    return {.work = coach::patient_work(puzzle.rules())};
}

logic::Position position_in(const Grid& puzzle, const Position& given) {
    const Grid cells = given.grid.empty() ? puzzle : grid_of(given.grid);
    if (cells.size() != puzzle.size() || !cells_that_differ(puzzle, cells).empty())
        throw std::invalid_argument("the grid must have the puzzle's size and all of its clues");
    logic::Position position(cells.under(puzzle.rules()), puzzle);
    for (const std::string& name : given.remove) {
        const std::optional<Candidate> candidate = parse_candidate_name(puzzle.layout(), name);
        if (!candidate) throw unusable("a candidate", name, "a cell and a digit of the puzzle, such as r2c3=4");
        position.remove(*candidate);
    }
    return position;
}

}  // namespace

std::optional<Rating> rate(std::string_view puzzle) {
    const Grid grid = grid_of(puzzle);
    const std::optional<logic::Assessment> assessment = coach::appraise(grid, patient_budget(grid)).assessment;
    return assessment ? std::optional(rating_of(*assessment)) : std::nullopt;
}

std::vector<Step> explain(std::string_view puzzle) {
    return analyse(puzzle).value_or(Analysis()).steps;
}

std::optional<Analysis> analyse(std::string_view puzzle, const Method& method) {
    const Grid grid = grid_of(puzzle);
    const auto* scale = std::ranges::find(logic::scales, method.scale, logic::id_of_scale);
    if (scale == logic::scales.end()) throw unusable("the scale", method.scale, "sukaku or 1.2.1");
    if (method.work < 0) throw unusable("the work", std::to_string(method.work), "0 or more");
    Analysis analysis;
    const auto add_step = [&](const logic::Position& /*position*/, const logic::Step& step) {
        analysis.steps.push_back(step_of(grid.rules(), step));
        analysis.eureka.push_back(logic::eureka(grid.layout(), step));
    };
    const coach::Budget budget = method.work == 0 ? patient_budget(grid) : coach::Budget{.work = method.work};
    const coach::Appraisal appraisal =
        coach::appraise(grid, solve::solve(grid), budget, add_step, {*scale, method.hints});
    if (!appraisal.assessment) return std::nullopt;
    analysis.rating = rating_of(*appraisal.assessment);
    analysis.first_digit = appraisal.assessment->first_digit / tenths;
    analysis.first_step = appraisal.assessment->first_step / tenths;
    for (const auto& [technique, uses] : appraisal.path->summary()) analysis.summary.emplace_back(technique->id, uses);
    return analysis;
}

std::vector<Step> steps(const Position& position) {
    const Grid puzzle = grid_of(position.puzzle);
    const coach::Survey survey =
        coach::survey(position_in(puzzle, position), solve::solve(puzzle), patient_budget(puzzle));
    std::vector<Step> found(survey.offer.steps.size());
    std::ranges::transform(survey.offer.steps, found.begin(),
                           [&](const logic::Step& step) { return step_of(puzzle.rules(), step); });
    return found;
}

Hint hint(const Position& position) {
    const Catalog& words = Catalog::english();
    const Grid puzzle = grid_of(position.puzzle);
    const coach::Advice advice = coach::advise(puzzle, position_in(puzzle, position), patient_budget(puzzle));
    Hint result{.kind = std::string(advice.kind_id()),
                .text = play::describe(words, advice.game, advice.hint).whole(words),
                .next = {position.puzzle, cells_text(advice.next.grid()),
                         names_of(puzzle.layout(), coach::removed_from(advice.next))}};
    if (advice.hint.kind == coach::Hint::Kind::step) result.step = step_of(puzzle.rules(), advice.hint.step);
    return result;
}

}  // namespace sudoku::engine
