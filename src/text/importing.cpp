#include "sudoku/text/importing.hpp"

#include <fmt/core.h>

#include "lists.hpp"
#include "sudoku/text/reading.hpp"

namespace sudoku::text {

Outcome verdict_on(const Grid& puzzle, solve::Verdict verdict) {
    if (verdict == solve::Verdict::unique) return {"This puzzle has one solution."};
    if (verdict == solve::Verdict::multiple)
        return {"This puzzle has several solutions.", "It gets no stars, and any valid completion counts."};
    if (verdict == solve::Verdict::undecided)
        return {"Undecided.", "This puzzle takes more work to solve than the site allows."};
    const std::optional<Clash> clash = first_clash(puzzle);
    return {"This puzzle has no solution.",
            clash ? sentence(describe(puzzle.shape(), *clash))
                  : "No clues clash, but they cannot all be right. Look for one that is mistyped."};
}

std::string solutions_differ(const Shape& shape, const CellSet& cells) {
    return fmt::format("Two of them differ in {}.", cell_list(shape, cells));
}

std::string step_count(int number, int count) {
    return fmt::format("Step {} of {}", number, count);
}

std::string choose_among(std::size_t count) {
    return fmt::format("{} puzzles found. Choose one{}.", count,
                       count > most_listed ? fmt::format(" of the first {}", most_listed) : "");
}

std::string summary_of(const Grid& puzzle) {
    return fmt::format("{}, {} clues", size_name(puzzle.size()), puzzle.filled_count());
}

std::string problem_at(const formats::Entry& entry) {
    const std::string cause = describe(entry.problem.value());
    return entry.line == 0 ? sentence(cause) : fmt::format("Line {}: {}.", entry.line, cause);
}

std::string typed_grid_fault(const Grid& grid, const CellSet& faulty) {
    if (const std::optional<Clash> clash = first_clash(grid); clash && faulty.contains(clash->first))
        return sentence(describe(grid.shape(), *clash));
    return fmt::format("Type a digit from {} in {}, or nothing.", digit_range(grid.size()),
                       cell_list(grid.shape(), faulty));
}

}  // namespace sudoku::text
