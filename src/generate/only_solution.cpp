#include "sudoku/generate/only_solution.hpp"

#include "sudoku/rules/wording.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::generate {

Result<Grid, std::string> only_solution(const Catalog& words, const Grid& puzzle) {
    if (const std::optional<std::string> broken = rules::broken_rule(words, puzzle)) return *broken;
    if (puzzle.full()) return std::string(words("the grid has no empty cell"));
    const solve::Answer answer = solve::solve(puzzle);
    switch (answer.verdict()) {
        case solve::Verdict::unique: return answer.solution;
        case solve::Verdict::none: return std::string(words("the puzzle has no solution"));
        case solve::Verdict::multiple: return std::string(words("the puzzle has several solutions"));
        case solve::Verdict::undecided: break;
    }
    return std::string(words("the search gave up before it knew whether the puzzle has exactly one solution"));
}

}  // namespace sudoku::generate
