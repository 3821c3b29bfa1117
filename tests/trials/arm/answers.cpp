// Prints seeded puzzles with their searches and steps. Every CPU must print the same bytes.
#include <iostream>

#include "sudoku/generate/generate.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/logic/wording.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::trial {
namespace {

void print_search(const Grid& puzzle) {
    constexpr int most_solutions = 100;
    const solve::Answer answer = solve::solve(puzzle, {.limit = most_solutions});
    std::cout << to_text(puzzle) << ' ' << answer.count << ' ' << answer.guesses << '\n';
    if (answer.count > 0) std::cout << to_text(answer.solution) << '\n';
}

void print_steps(const Grid& puzzle) {
    const auto print = [&](const logic::Position& /*position*/, const logic::Step& step) {
        std::cout << logic::describe(Catalog::english(), puzzle.rules(), step) << '\n';
    };
    const logic::Assessment assessment = logic::assess(logic::Position(puzzle), {.known_unique = true}, print);
    std::cout << logic::describe(Catalog::english(), assessment) << '\n';
}

void print_puzzles(const generate::Order& order, int runs) {
    constexpr int seed = 1;
    for (int run = 0; run < runs; ++run) {
        const int count = generate::run_length(order);
        for (const generate::Puzzle& puzzle : make_run(order, seed, run, count, default_attempts(order))) {
            print_search(puzzle.clues);
            print_steps(puzzle.clues);
            // Without its first row, a puzzle nearly always has several solutions.
            Grid loose = puzzle.clues;
            for (int cell = 0; cell < order.size; ++cell) loose.set(cell, blank);
            print_search(loose);
        }
    }
}

}  // namespace
}  // namespace sudoku::trial

int main() {
    using namespace sudoku;
    constexpr int classic_runs = 10;
    trial::print_puzzles({}, classic_runs);
    for (int stars = 1; stars <= generate::most_stars(9); ++stars) {
        trial::print_puzzles({.stars = stars}, classic_runs);
        for (const rules::Rule* rule : {&rules::diagonal, &rules::windoku, &rules::jigsaw, &rules::killer})
            trial::print_puzzles({.stars = stars, .kind = {rule}}, 1);
    }
    for (const int size : {4, 6, 8, 12, 16}) trial::print_puzzles({.size = size, .stars = 1}, 1);
}
