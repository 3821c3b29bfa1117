#include "sudoku/engine/engine.hpp"

#include <stdexcept>

#include "sudoku/core/notation.hpp"
#include "sudoku/formats/reader.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/solve/solve.hpp"
#include "sudoku/text/importing.hpp"
#include "sudoku/text/orders.hpp"
#include "sudoku/text/reading.hpp"
#include "sudoku/text/steps.hpp"

namespace sudoku::engine {
namespace {

Grid grid_of(std::string_view puzzle) {
    const auto grid = parse_grid(puzzle);
    if (!grid) throw std::invalid_argument(text::describe(grid.error(), puzzle));
    return *grid;
}

Solutions solutions_of(solve::Verdict verdict) {
    switch (verdict) {
        case solve::Verdict::none: return Solutions::none;
        case solve::Verdict::unique: return Solutions::unique;
        case solve::Verdict::multiple: return Solutions::multiple;
        case solve::Verdict::undecided: break;
    }
    return Solutions::undecided;
}

std::optional<logic::Assessment> assess(std::string_view puzzle, const logic::StepObserver& observe = {}) {
    const Grid grid = grid_of(puzzle);
    if (solve::solve(grid).verdict() != solve::Verdict::unique) return std::nullopt;
    return logic::assess(logic::Position(grid), {.known_unique = true}, observe);
}

Step step_of(const Shape& shape, const logic::Step& step) {
    Step result{.technique = std::string(logic::info(step.technique).id),
                .rating = step.rating / 10.0,
                .text = text::describe(shape, step)};
    for (const Candidate each : step.placements) result.place.push_back(candidate_name(shape, each));
    for (const Candidate each : step.eliminations) result.remove.push_back(candidate_name(shape, each));
    return result;
}

}  // namespace

std::vector<std::string> read(std::string_view content) {
    std::vector<std::string> puzzles;
    for (const formats::Entry& entry : formats::read_puzzles(content)) {
        if (entry.problem) throw std::invalid_argument(text::problem_at(entry));
        puzzles.push_back(to_text(entry.puzzle));
    }
    return puzzles;
}

Answer solve(std::string_view puzzle) {
    const solve::Answer answer = solve::solve(grid_of(puzzle));
    return {solutions_of(answer.verdict()), answer.count > 0 ? to_text(answer.solution) : ""};
}

std::optional<Rating> rate(std::string_view puzzle) {
    const std::optional<logic::Assessment> assessment = assess(puzzle);
    if (!assessment) return std::nullopt;
    const std::string hardest(assessment->hardest ? logic::info(*assessment->hardest).id : "");
    return Rating{assessment->rating / 10.0, assessment->stars(), hardest, !assessment->solved()};
}

std::vector<Step> explain(std::string_view puzzle) {
    std::vector<Step> steps;
    assess(puzzle, [&](const logic::Position& position, const logic::Step& step) {
        steps.push_back(step_of(position.shape(), step));
    });
    return steps;
}

std::string generate(int size, int stars, std::uint64_t seed) {
    const generate::Order order{size, stars};
    if (const auto obstacle = generate::obstacle_to(order))
        throw std::invalid_argument(text::describe(order, *obstacle));
    return to_text(generate::make_promptly(order, seed).value().clues);
}

}  // namespace sudoku::engine
