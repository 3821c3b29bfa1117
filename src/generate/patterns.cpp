// Hardly any grid has one solution under a sparse pattern. So this changes one clue at a time, towards fewer solutions.
#include "patterns.hpp"

#include <algorithm>
#include <vector>

#include "sudoku/core/meter.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::generate {
namespace {

/// Beyond this many solutions, all puzzles count as equally far off.
constexpr std::uint64_t most_counted = 200;
/// In cells filled by guesses and solutions. It ends an attempt within some tens of milliseconds.
constexpr std::uint64_t work_of_attempt = 20'000'000;

class PatternSearch {
public:
    PatternSearch(const Grid& start, const CellSet& cells)
        : clues_(start.rules()), solution_(start), cells_(cells.list()) {
        for (const Cell cell : cells) clues_.set(cell, start[cell]);
        const solve::Answer answer = solve::solve(clues_, options(most_counted));
        count_ = answer.gave_up ? most_counted : answer.count;
    }

    bool unique() const { return count_ == 1; }
    bool spent() const { return work_ > work_of_attempt; }
    Puzzle puzzle() const { return {clues_, solution_}; }

    /// Gives a random clue the best of its other digits, unless that is much worse. True if it did.
    bool step(Random& random) {
        const std::vector<Grid> others = alternatives(cells_[random.below(static_cast<int>(cells_.size()))]);
        std::vector<solve::Query> queries(others.size());
        std::ranges::transform(others, queries.begin(), [](const Grid& other) { return solve::Query{&other}; });
        // Now and then a worse puzzle is accepted, or the search would stop at the first local minimum.
        constexpr int odds_against_slack = 4;
        constexpr std::uint64_t least_slack = 4;
        const std::uint64_t slack = random.below(odds_against_slack) == 0 ? count_ + least_slack : 0;
        const std::uint64_t tolerated = std::min(count_ + slack, most_counted);
        std::vector<solve::Answer> answers(others.size());
        solve::solve(queries, answers, options(tolerated + 1));

        const solve::Answer* best = nullptr;
        work_ += static_cast<std::uint64_t>(clues_.cell_count());
        for (solve::Answer& answer : answers) {
            work_ += (answer.guesses + 1) * static_cast<std::uint64_t>(clues_.cell_count());
            answer.count = answer.gave_up ? 0 : std::min(answer.count, most_counted);
            if (answer.count == 0 || answer.count > tolerated) continue;
            if (best == nullptr || answer.count < best->count) best = &answer;
        }
        if (best == nullptr) return false;
        clues_ = others[static_cast<std::size_t>(best - answers.data())];
        solution_ = best->solution;
        count_ = best->count;
        return true;
    }

private:
    static solve::Options options(std::uint64_t limit) {
        constexpr std::uint64_t budget = 2'000;
        return {.limit = limit, .budget = budget};
    }

    std::vector<Grid> alternatives(Cell cell) const {
        const Layout& layout = clues_.layout();
        const DigitSet digits = layout.digits() - DigitSet{clues_[cell]} - digits_in(clues_, layout.peers(cell));
        std::vector<Grid> others;
        for (const Digit digit : digits) others.emplace_back(clues_).set(cell, digit);
        return others;
    }

    Grid clues_;
    Grid solution_;
    std::vector<Cell> cells_;
    std::uint64_t count_ = 0;  ///< Of solutions.
    std::uint64_t work_ = 0;
};

}  // namespace

std::optional<Puzzle> attempt_pattern(const Grid& start, const CellSet& cells,
                                      const std::function<bool(Puzzle&)>& accepts, Random& random) {
    // Judging a puzzle can cost far more than a step, so that has a bound of its own.
    constexpr int most_offers = 30;
    PatternSearch search(start, cells);
    int offers = 0;
    for (bool changed = true; offers < most_offers && !search.spent() && !Meter::spent();
         changed = search.step(random)) {
        if (!changed || !search.unique()) continue;
        if (Puzzle puzzle = search.puzzle(); accepts(puzzle)) return puzzle;
        ++offers;
    }
    return std::nullopt;
}

}  // namespace sudoku::generate
