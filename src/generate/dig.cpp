#include "dig.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "sudoku/core/meter.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::generate {

namespace {

constexpr Ticks price_of_clue_taken = 50;

}  // namespace

Dig::Dig(const Grid& solution, std::vector<Orbit> orbits, int fewest_clues, Random& random)
    : puzzle_{solution, solution}, orbits_(std::move(orbits)), spare_clues_(solution.cell_count() - fewest_clues) {
    random.shuffle(orbits_);
    present_.fill(solution.layout().digits());
}

Dig Dig::shaken(std::vector<Orbit> orbits, Random& random) const {
    constexpr int orbits_given_back = 2;
    random.shuffle(orbits);
    Dig dig = *this;
    dig.orbits_.clear();
    const auto is_given = [&](const Orbit& orbit) { return puzzle_.clues[orbit.members[0]] != blank; };
    for (const Orbit& orbit : orbits) {
        if (is_given(orbit) || std::ssize(dig.orbits_) == orbits_given_back) continue;
        dig.orbits_.push_back(orbit);
        for (const Cell cell : orbit.cells()) dig.set(cell, puzzle_.solution[cell]);
    }
    std::ranges::copy_if(orbits, std::back_inserter(dig.orbits_), is_given);
    return dig;
}

void Dig::set(Cell cell, Digit digit) {
    const Digit true_digit = puzzle_.solution[cell];
    puzzle_.clues.layout().for_each_house_of(cell, [&](House house, int /*place*/) {
        if (digit == blank) {
            present_[house].erase(true_digit);
        } else {
            present_[house].insert(true_digit);
        }
    });
    puzzle_.clues.set(cell, digit);
    spare_clues_ += digit == blank ? -1 : 1;
}

// A hidden single in its region, which the easiest puzzles allow too.
bool Dig::is_forced(Cell cell) const {
    const Layout& layout = puzzle_.clues.layout();
    int places = 0;
    for (const Cell other : layout.cells(layout.region_of(cell))) {
        const DigitSet barred = present_[layout.houses(other)[0]] | present_[layout.houses(other)[1]];
        places += static_cast<int>(puzzle_.clues[other] == blank) &
                  static_cast<int>(!barred.contains(puzzle_.solution[cell]));
    }
    return places == 1;
}

std::span<const Cell> Dig::take_out_next() {
    std::size_t count = 0;
    while (count == 0 && !orbits_.empty() && !Meter::spent()) {
        last_ = orbits_.back();
        orbits_.pop_back();
        if (last_.size > spare_clues_) continue;
        Meter::pay(last_.size * price_of_clue_taken);
        for (const Cell cell : last_.cells()) set(cell, blank);
        for (const Cell cell : last_.cells()) {
            if (!is_forced(cell)) unforced_[count++] = cell;
        }
    }
    return std::span(unforced_).first(count);
}

void Dig::put_back() {
    for (const Cell cell : last_.cells()) set(cell, puzzle_.solution[cell]);
}

std::optional<Cell> Dig::next_unchecked_cell() {
    if (unchecked_.empty()) unchecked_ = take_out_next();
    return unchecked_.empty() ? std::nullopt : std::optional(unchecked_.front());
}

void Dig::settle_check(bool is_needed) {
    unchecked_ = is_needed ? std::span<const Cell>() : unchecked_.subspan(1);
    if (is_needed) put_back();
}

// Any second solution differs in a cell just emptied. Barring that cell's digit and asking for one solution is
// cheaper than counting to two.
void dig_while_unique(std::span<Dig> digs) {
    std::vector<solve::Query> queries;
    std::vector<Dig*> askers;
    std::vector<solve::Answer> answers(digs.size());
    do {
        queries.clear();
        askers.clear();
        for (Dig& dig : digs) {
            const std::optional<Cell> cell = dig.next_unchecked_cell();
            if (!cell) continue;
            queries.push_back({&dig.puzzle().clues, *cell, dig.puzzle().solution[*cell]});
            askers.push_back(&dig);
        }
        solve::solve(queries, std::span(answers).first(queries.size()), {.limit = 1, .wants_solution = false});
        for (std::size_t i = 0; i < queries.size(); ++i)
            askers[i]->settle_check(answers[i].count > 0 || answers[i].gave_up);
    } while (!queries.empty());
}

std::uint64_t thin_out(std::span<Dig> digs, const std::vector<Orbit>& orbits, int most_clues, Random& random) {
    constexpr int most_rounds = 300;
    const auto clues_of = [](const Dig& dig) { return dig.puzzle().clues.filled_count(); };
    const auto too_many = [&](const Dig& dig) { return clues_of(dig) > most_clues; };
    std::uint64_t further_digs = 0;
    for (int round = 0; round < most_rounds && std::ranges::all_of(digs, too_many); ++round) {
        if (Meter::spent()) break;
        std::vector<Dig> others;
        for (const Dig& dig : digs) others.push_back(dig.shaken(orbits, random));
        dig_while_unique(others);
        for (std::size_t i = 0; i < digs.size(); ++i) {
            if (clues_of(others[i]) <= clues_of(digs[i])) digs[i] = std::move(others[i]);
        }
        further_digs += digs.size();
    }
    return further_digs;
}

bool is_minimal(const Puzzle& puzzle) {
    Grid fewer = puzzle.clues;
    for (Cell cell = 0; cell < fewer.cell_count(); ++cell) {
        if (fewer[cell] == blank) continue;
        fewer.set(cell, blank);
        const solve::Query query{&fewer, cell, puzzle.solution[cell]};
        solve::Answer other;
        solve::solve({&query, 1}, {&other, 1}, {.limit = 1});
        if (other.count == 0) return false;
        fewer.set(cell, puzzle.solution[cell]);
    }
    return true;
}

void dig_while_solvable(Dig& dig, logic::Rating ceiling, logic::Rating enough) {
    logic::Options options{.ceiling = ceiling, .singles_unseen = ceiling >= logic::named("naked-single").lowest};
    for (auto cells = dig.take_out_next(); !cells.empty(); cells = dig.take_out_next()) {
        // The puzzle was solvable with these cells, so it is enough to get them back.
        options.goal.emplace();
        for (const Cell cell : cells) options.goal->insert(cell);
        const logic::Assessment assessment = logic::assess(logic::Position(dig.puzzle().clues), options);
        if (!assessment.solved()) dig.put_back();
        if (assessment.solved() && assessment.rating >= enough) return;
    }
}

}  // namespace sudoku::generate
