#include "sudoku/engine/engine.hpp"

#include <stdexcept>

#include "arguments.hpp"
#include "sudoku/coach/clues.hpp"
#include "sudoku/formats/system/file_reader.hpp"
#include "sudoku/formats/writer.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::engine {
namespace {

using arguments::grid_of;

Solutions solutions_of(solve::Verdict verdict) {
    switch (verdict) {
        case solve::Verdict::none: return Solutions::none;
        case solve::Verdict::unique: return Solutions::unique;
        case solve::Verdict::multiple: return Solutions::multiple;
        case solve::Verdict::undecided: break;
    }
    return Solutions::undecided;
}

}  // namespace

std::vector<std::string> read(std::string_view content) {
    std::vector<std::string> puzzles;
    for (const formats::Entry& entry : formats::read_file_content(content)) {
        if (entry.problem) throw std::invalid_argument(formats::problem_sentence(Catalog::english(), entry));
        puzzles.push_back(to_text(entry.puzzle));
    }
    return puzzles;
}

Answer solve(std::string_view puzzle) {
    const solve::Answer answer = solve::solve(grid_of(puzzle));
    return {solutions_of(answer.verdict()), answer.count > 0 ? cells_text(answer.solution) : ""};
}

Count count(std::string_view puzzle, std::uint64_t limit) {
    if (limit == 0) throw std::invalid_argument("the limit must be at least 1");
    const solve::Answer answer = solve::solve(grid_of(puzzle), {.limit = limit});
    return {answer.count, answer.gave_up || answer.count == limit};
}

std::string canonical(std::string_view puzzle) {
    const auto least = sudoku::canonical(grid_of(puzzle));
    if (!least) throw std::invalid_argument(std::string(i18n::describe(Catalog::english(), least.error())));
    return to_text(*least);
}

std::optional<std::string> minimize(std::string_view puzzle) {
    const Grid grid = grid_of(puzzle);
    const std::optional<Grid> least =
        solve::solve(grid).verdict() == solve::Verdict::unique ? coach::minimized(grid, {}) : std::nullopt;
    return least ? std::optional(to_text(*least)) : std::nullopt;
}

std::string to_json(std::string_view puzzle) {
    std::string json;
    formats::append_puzzle(json, grid_of(puzzle), formats::Format::json);
    json.pop_back();
    return json;
}

}  // namespace sudoku::engine
