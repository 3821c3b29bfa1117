#include <algorithm>

#include "solving.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/json/steps.hpp"
#include "sudoku/text/steps.hpp"
#include "sudoku/text/techniques.hpp"

namespace sudoku::cli {
namespace {

// One puzzle can take a thousand times as long as the next, so small batches keep all threads busy.
constexpr std::size_t rating_batch_size = 32;

/// Marks the run, and returns the verdict's word, if the puzzle has not exactly one solution.
std::optional<std::string_view> flaw_of(const solve::Answer& answer, Results& results) {
    if (answer.verdict() == solve::Verdict::unique) return std::nullopt;
    results.exit = std::max(results.exit, Exit::not_unique);
    return solve::id_of(answer.verdict());
}

logic::Assessment assess_unique(const Grid& puzzle, const logic::StepObserver& observe = {}) {
    return logic::assess(logic::Position(puzzle), {.known_unique = true}, observe);
}

void write_rating(const Grid& puzzle, const solve::Answer& answer, Results& results) {
    std::string& out = results.output;
    append_text(out, puzzle);
    out += ' ';
    if (const auto flaw = flaw_of(answer, results)) {
        out.append(*flaw) += '\n';
        return;
    }
    const logic::Assessment assessment = assess_unique(puzzle);
    const std::string_view hardest = assessment.hardest ? logic::info(*assessment.hardest).id : "complete";
    out.append(text::rating_number(assessment.rating))
        .append(" ")
        .append(std::to_string(assessment.stars()))
        .append(" ");
    out.append(assessment.solved() ? hardest : "at-least") += '\n';
}

void write_explanation(const Grid& puzzle, const solve::Answer& answer, Results& results) {
    std::string& out = results.output;
    append_text(out, puzzle);
    if (const auto flaw = flaw_of(answer, results)) {
        out.append(" ").append(*flaw) += "\n\n";
        return;
    }
    int number = 0;
    const logic::Assessment assessment =
        assess_unique(puzzle, [&](const logic::Position& position, const logic::Step& step) {
            out.append("\n").append(std::to_string(++number)).append(". ").append(text::technique_name(step.technique));
            out.append(" (")
                .append(text::rating_number(step.rating))
                .append("). ")
                .append(text::describe(position.shape(), step));
        });
    out.append("\n").append(text::describe(assessment)) += "\n\n";
}

void write_json_explanation(const Grid& puzzle, const solve::Answer& answer, Results& results) {
    json::Json object = {{"puzzle", to_text(puzzle)}, {"solutions", solve::id_of(answer.verdict())}};
    if (!flaw_of(answer, results)) {
        json::Json steps = json::Json::array();
        object.update(json::of(assess_unique(puzzle, [&](const logic::Position& position, const logic::Step& step) {
            steps.push_back(json::of(position.shape(), step));
        })));
        object["steps"] = std::move(steps);
    }
    results.output.append(object.dump()) += '\n';
}

Exit run_rate(const Arguments& arguments) {
    return for_each_batch(arguments, rating_batch_size, solving(solve_options(arguments), write_rating));
}

Exit run_explain(const Arguments& arguments) {
    const AnswerWriter write = arguments.has("json") ? write_json_explanation : write_explanation;
    return for_each_batch(arguments, rating_batch_size, solving(solve_options(arguments), write));
}

}  // namespace

Command rate_command() {
    return {
        "rate",
        "[FILE...]",
        "Rate each puzzle on Sudoku Explainer's scale",
        R"(Writes PUZZLE RATING STARS HARDEST-TECHNIQUE. The last is "at-least" if the puzzle is beyond the techniques
known here, and then so is its rating.

Example:
  sudoku rate collection.sdm | sort -k2 -n
)",
        {budget_flag, threads_flag},
        run_rate};
}

Command explain_command() {
    return {"explain",
            "[FILE...]",
            "Solve each puzzle as a person would, step by step",
            R"(Example:
  echo 2...1.4.3..4..23 | sudoku explain
)",
            {{"json", nullptr, "one JSON object a puzzle, with each step's evidence"}, budget_flag, threads_flag},
            run_explain};
}

}  // namespace sudoku::cli
