#include "sudoku/generate/examples.hpp"

#include <algorithm>

#include "embedded/practice.txt.hpp"
#include "grids.hpp"
#include "sudoku/core/meter.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::generate {
namespace {

/// data/practice.txt has lines of `TECHNIQUE PUZZLE`.
std::vector<Grid> puzzles_for(const logic::Technique& technique) {
    std::vector<Grid> puzzles;
    std::string_view text = embedded::practice_txt;
    while (!text.empty()) {
        std::string_view line = take_until(text, '\n');
        if (take_until(line, ' ') == technique.id) puzzles.push_back(*parse_grid(line));
    }
    for (const Shelf& shelf : bank()) {
        for (std::size_t i = 0; i < shelf.packed.size() && shelf.order.technique == &technique; ++i)
            puzzles.push_back(shelf.puzzle(i));
    }
    return puzzles;
}

/// Where the technique is first needed; or else, of the positions that offer it, the one with the hardest alternative.
std::optional<Example> example_in(const Grid& puzzle, const logic::Technique& technique) {
    const logic::Options options{.known_unique = true, .for_hints = technique.use == logic::Use::hints};
    logic::Position position(puzzle);
    std::vector<Example> passed;
    while (!position.solved()) {
        const std::optional<logic::Step> step = logic::easiest_step(position, options);
        if (!step) break;
        if (step->technique == &technique) return Example{puzzle, position, *step};
        if (!step->eliminations.empty()) passed.push_back({puzzle, position, *step, false});
        position.apply(*step);
    }
    while (!passed.empty() && !Meter::spent()) {
        const auto hardest = std::ranges::max_element(passed, {}, [](const Example& each) { return each.step.rating; });
        if (std::optional<logic::Step> step = logic::easiest_instance(hardest->position, technique)) {
            hardest->step = std::move(*step);
            return std::move(*hardest);
        }
        passed.erase(hardest);
    }
    return std::nullopt;
}

}  // namespace

std::optional<Example> example_of(const logic::Technique& technique, std::uint64_t number) {
    const std::vector<Grid> puzzles = puzzles_for(technique);
    if (puzzles.empty()) return std::nullopt;
    const Grid& puzzle = puzzles[number % puzzles.size()];
    std::optional<Example> stored = example_in(puzzle, technique);
    if (!stored || number < puzzles.size() || !puzzle.rules().is_classic()) return stored;
    // Another arrangement can bring another of two equally easy steps first, and then pass the technique by.
    constexpr int tries = 3;
    Random random(number);
    for (int i = 0; i < tries; ++i) {
        std::optional<Example> fresh = example_in(disguised(puzzle, random), technique);
        if (fresh && (fresh->needed || !stored->needed)) return fresh;
    }
    return stored;
}

}  // namespace sudoku::generate
