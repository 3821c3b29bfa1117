#include "sudoku/generate/bank.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "embedded/bank.txt.hpp"
#include "grids.hpp"
#include "levels.hpp"
#include "sudoku/core/meter.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::generate {
namespace {

/// From `= SIZE STARS-OR-TECHNIQUE`.
Order order_of_heading(std::string_view heading) {
    take_until(heading, ' ');
    const std::string_view size = take_until(heading, ' ');
    return {parse_number(size).value(), parse_number(heading), logic::technique_with_id(heading)};
}

const Shelf* shelf_for(const Order& order) {
    if (!order.kind.is_classic() || order.rating || has_terms_for_clues(order)) return nullptr;
    constexpr int stars_if_left_open = 3;
    const auto found = std::ranges::find_if(bank(), [&](const Shelf& shelf) {
        const bool same_level =
            order.technique != nullptr || shelf.order.stars == order.stars.value_or(stars_if_left_open);
        return shelf.order.size == order.size && shelf.order.symmetry == order.symmetry &&
               shelf.order.technique == order.technique && same_level;
    });
    return found == bank().end() || found->packed.empty() ? nullptr : &*found;
}

/// How many fresh puzzles to try while someone waits.
std::uint64_t prompt_attempts(const Order& order, bool stored) {
    // The default attempts take some seconds, so a twentieth of them is about as long as anyone will wait.
    constexpr std::uint64_t share_of_patience = 20;
    constexpr std::uint64_t attempts_before_bank = 32;
    constexpr std::uint64_t attempts_without_bank = 500;
    if (order.rating || has_terms_for_clues(order)) return default_attempts(order) / share_of_patience + 1;
    // An order by stars that has no shelf is a common one, and soon met.
    if (shelf_for(order) == nullptr && order.technique == nullptr) return default_attempts(order);
    // One large attempt at a rare order can take seconds.
    if (is_large(order)) return 0;
    if (!order.kind.is_classic()) return default_attempts(order) / share_of_patience;
    return stored ? attempts_before_bank : attempts_without_bank;
}

}  // namespace

std::vector<Shelf> read_shelves(std::string_view text) {
    std::vector<Shelf> shelves;
    while (!text.empty()) {
        const std::string_view line = take_until(text, '\n');
        if (line.starts_with('=')) {
            shelves.push_back({order_of_heading(line)});
        } else if (!line.starts_with('#')) {
            shelves.back().packed.push_back(line);
        }
    }
    return shelves;
}

Grid Shelf::puzzle(std::size_t index) const {
    std::string text;
    for (const char symbol : packed.at(index)) {
        if (symbol >= 'a') {
            text.append(static_cast<std::size_t>(symbol - 'a') + 1, '.');
        } else {
            text += symbol;
        }
    }
    return *parse_grid(text);
}

Grid Shelf::disguised_puzzle(std::size_t index, Random& random) const {
    return disguised(puzzle(index), random);
}

const std::vector<Shelf>& bank() {
    static const std::vector<Shelf> shelves = read_shelves(embedded::bank_txt);
    return shelves;
}

BankDraws::BankDraws(const Order& order, std::uint64_t seed)
    : order_(order),
      shelf_(shelf_for(order)),
      random_(seed_for(order, seed), UINT64_MAX),
      left_(shelf_ == nullptr ? 0 : shelf_->packed.size()),
      stock_(left_.size()) {
    std::iota(left_.begin(), left_.end(), 0);
    random_.shuffle(left_);
}

std::optional<Puzzle> BankDraws::next() {
    while (!left_.empty() && !Meter::spent()) {
        const Grid stored = shelf_->puzzle(left_.back());
        left_.pop_back();
        // Rearranging can change which of two equally easy steps comes first, and so, rarely, the rating.
        for (const Grid& clues : {disguised(stored, random_), disguised(stored, random_), stored}) {
            if (!order_.stars && order_.technique == nullptr) return Puzzle{clues, solve::solve(clues).solution};
            if (const auto stars = stars_if_met(order_, clues))
                return Puzzle{clues, solve::solve(clues).solution, stars};
        }
    }
    return std::nullopt;
}

SuppliedRun fresh_or_stored(const Order& order, std::uint64_t seed, std::uint64_t run, int count,
                            std::uint64_t attempts, const DrawStored& draw) {
    using Source = SuppliedRun::Source;
    std::vector<Puzzle> fresh = make_run(order, seed, run, count, attempts);
    if (Meter::spent()) return {Source::not_found};
    if (std::ssize(fresh) == count) return {Source::fresh, std::move(fresh)};
    if (!draw || count > 1) return {Source::not_found};
    const std::optional<Puzzle> stored = draw();
    if (Meter::spent()) return {Source::not_found};
    return stored ? SuppliedRun{Source::bank, {*stored}} : SuppliedRun{Source::bank_used_up};
}

std::optional<Puzzle> make_promptly(const Order& order, std::uint64_t seed) {
    std::vector<Puzzle> set = make_set_promptly(order, seed, 1);
    return set.empty() ? std::nullopt : std::optional(std::move(set.front()));
}

std::vector<Puzzle> make_set_promptly(const Order& order, std::uint64_t seed, int count,
                                      const PuzzleObserver& observe) {
    // The smallest grids can repeat themselves.
    constexpr int most_repeats = 100;
    BankDraws draws(order, seed);
    DrawStored draw;
    if (draws.stock() > 0) draw = [&] { return draws.next(); };
    std::vector<Puzzle> set;
    int repeats = 0;
    for (std::uint64_t run = 0; std::ssize(set) < count && repeats < most_repeats; ++run) {
        const std::uint64_t attempts = prompt_attempts(order, draw != nullptr);
        const auto [source, puzzles] = fresh_or_stored(order, seed, run, 1, attempts, draw);
        if (source == SuppliedRun::Source::not_found) break;
        if (source == SuppliedRun::Source::bank_used_up) {
            draw = nullptr;
        } else if (std::ranges::count(set, puzzles.front().clues, &Puzzle::clues) > 0) {
            ++repeats;
        } else {
            set.push_back(puzzles.front());
            if (observe) observe(set.back());
        }
    }
    return set;
}

std::vector<Puzzle> make_set_patiently(const Order& order, std::uint64_t seed, int count,
                                       const PuzzleObserver& observe) {
    constexpr std::uint64_t first_unused_run = std::uint64_t{1} << 32U;  // Beyond all that the prompt set took.
    std::vector<Puzzle> set = make_set_promptly(order, seed, count, observe);
    while (std::ssize(set) < count) {
        const std::vector<Puzzle> run =
            make_run(order, seed, first_unused_run + set.size(), 1, default_attempts(order));
        if (run.empty()) break;
        set.push_back(run.front());
        if (observe) observe(set.back());
    }
    return set;
}

}  // namespace sudoku::generate
