#include "simple_sudoku.hpp"

#include <utility>

#include "formats/free_form/solutions.hpp"
#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

bool shows_candidates(const Entry& entry) {
    return entry.note == Note::lone_candidates_as_clues;
}

bool is_later_view(const Entry& earlier, const Entry& later) {
    if (earlier.problem || later.problem || shows_candidates(earlier)) return false;
    return keeps_clues(earlier.puzzle.digits(), later.puzzle) && earlier.puzzle.filled_count() > 0;
}

/// How many of the grids, from the first on, show the same puzzle.
std::size_t count_views(std::span<const Entry> grids) {
    constexpr std::size_t most_views = 3;
    for (std::size_t last = 1; last < std::min(grids.size(), most_views); ++last) {
        if (!is_later_view(grids[last - 1], grids[last])) break;
        if (shows_candidates(grids[last])) return last + 1;
    }
    return 1;
}

std::vector<Mark> marks_of_views(const Entry& position, const Entry& candidates) {
    std::vector<Mark> marks = candidates.marks ? *candidates.marks : std::vector<Mark>();
    for (Cell cell = 0; cell < std::ssize(marks); ++cell) marks[cell].entered = position.puzzle[cell];
    return marks;
}

}  // namespace

bool is_simple_sudoku_move(std::string_view line) {
    // Two digits for the cell, and then one for an entry or three for an exclusion.
    constexpr std::size_t shortest = 4;
    constexpr std::size_t longest = 6;
    if (line.size() < shortest || line.size() > longest) return false;
    return (line.front() == 'I' || line.front() == 'E') && is_number(line.substr(1));
}

void drop_simple_sudoku_progress(Entries& grids) {
    if (std::ranges::none_of(grids, shows_candidates)) return;
    Entries puzzles;
    for (std::span<const Entry> rest = grids; !rest.empty();) {
        const std::size_t views = count_views(rest);
        puzzles.push_back(rest.front());
        if (views > 1) keep_marks(puzzles.back(), marks_of_views(rest[views - 2], rest[views - 1]));
        rest = rest.subspan(views);
    }
    grids = std::move(puzzles);
}

}  // namespace sudoku::formats
