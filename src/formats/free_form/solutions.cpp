#include "solutions.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "sudoku/core/breach.hpp"

namespace sudoku::formats {

bool is_full_grid(const Entry& entry) {
    return !entry.problem && entry.puzzle.full();
}

bool keeps_clues(std::span<const std::uint8_t> clues, const Grid& later) {
    return std::ranges::equal(clues, later.digits(),
                              [](Digit clue, Digit digit) { return clue == blank || clue == digit; });
}

void drop_solutions_beside_puzzles(Entries& entries) {
    if (std::ranges::none_of(entries, is_full_grid)) return;
    std::set<std::size_t> lines_with_puzzles;
    for (const Entry& entry : entries) {
        if (!is_full_grid(entry)) lines_with_puzzles.insert(entry.line);
    }
    std::erase_if(entries,
                  [&](const Entry& entry) { return is_full_grid(entry) && lines_with_puzzles.contains(entry.line); });
}

void SolutionFilter::add(Entries found, Entries& entries) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (!admit(found[i])) continue;
        if (kept != i) found[kept] = std::move(found[i]);
        ++kept;
    }
    found.resize(kept);
    // A large document's entries are not held twice.
    if (entries.empty() && found.size() > entries.capacity()) return entries.swap(found);
    std::ranges::move(found, std::back_inserter(entries));
}

bool SolutionFilter::admit(const Entry& entry) {
    const bool announced = std::exchange(announced_, false);
    if (any_entry_ && is_full_grid(entry) && (announced || solves_last_puzzle(entry.puzzle))) return false;
    any_entry_ = true;
    last_cell_count_ = entry.problem ? 0 : entry.puzzle.digits().size();
    std::ranges::copy(entry.puzzle.digits(), last_digits_.begin());
    return true;
}

bool SolutionFilter::solves_last_puzzle(const Grid& full) const {
    const auto clues = std::span(last_digits_).first(last_cell_count_);
    if (!keeps_clues(clues, full)) return false;
    const auto blanks = static_cast<std::size_t>(std::ranges::count(clues, blank));
    return blanks > 0 && blanks < clues.size() && !first_clash(full);
}

}  // namespace sudoku::formats
