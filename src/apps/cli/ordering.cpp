#include "ordering.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

#include "streams.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/text/orders.hpp"

namespace sudoku::cli {
namespace {

generate::Order read_order(const Arguments& arguments) {
    generate::Order order{.size = static_cast<int>(arguments.number("size", 4, max_size).value_or(9))};
    if (const auto stars = arguments.number("stars", 1, logic::max_stars)) order.stars = static_cast<int>(*stars);
    if (const auto symmetry = arguments.choice("symmetry", generate::symmetry_ids))
        order.symmetry = static_cast<generate::Symmetry>(*symmetry);
    if (const auto technique = arguments.choice("technique", logic::technique_ids()))
        order.technique = static_cast<logic::Technique>(*technique);
    if (const auto obstacle = generate::obstacle_to(order)) throw std::runtime_error(text::describe(order, *obstacle));
    return order;
}

struct Job {
    generate::Order order;
    std::uint64_t seed;
    std::uint64_t count;
    std::uint64_t attempts;
    bool may_use_bank;
    std::uint64_t next_run = 0;
};

class RunWorker : public Worker {
public:
    RunWorker(Job& job, const PuzzleWriter& write)
        : job_(job), write_(write), length_(static_cast<std::uint64_t>(generate::run_length(job.order))) {}

    bool take() override {
        run_ = job_.next_run++;
        return run_ * length_ < job_.count;
    }

    void work(Results& results) override {
        std::uint64_t index = run_ * length_;
        const auto count = static_cast<int>(std::min(length_, job_.count - index));
        std::vector<generate::Puzzle> puzzles = generate::make_run(job_.order, job_.seed, run_, count, job_.attempts);
        if (std::ssize(puzzles) < count) {
            const std::string missed = "no such puzzle turned up in " + std::to_string(job_.attempts) + " attempts";
            const auto banked =
                job_.may_use_bank && count == 1 ? generate::from_bank(job_.order, job_.seed + run_) : std::nullopt;
            if (!banked)
                throw std::runtime_error(
                    missed + "; it is very rare or does not exist. Try more --attempts, or another size or symmetry");
            results.messages += message_line("note: " + missed + ", so this one is from the bank");
            puzzles = {*banked};
        }
        for (const generate::Puzzle& puzzle : puzzles) write_(puzzle, index++, results);
        results.puzzles = puzzles.size();
        results.share_done = static_cast<double>(index) / static_cast<double>(job_.count);
    }

private:
    Job& job_;
    const PuzzleWriter& write_;
    std::uint64_t length_;
    std::uint64_t run_ = 0;
};

}  // namespace

std::vector<Flag> order_flags() {
    return {{"size", "N", "4, 6, 8, 9, 12 or 16 (9)"},
            {"stars", "N", "1 easy, 2 standard, 3 hard, 4 expert or 5 extreme (any)"},
            {"count", "N", "how many puzzles (1)"},
            {"seed", "N", "the same seed gives the same puzzles (a new one each time)"},
            {"symmetry", "S", "none, half-turn (the default), quarter-turn, mirror or diagonal"},
            {"technique", "T", "the hardest technique needed, such as x-wing"},
            {"attempts", "N", "give up on a puzzle after this many, and never use the bank"},
            threads_flag};
}

Exit for_each_new_puzzle(const Arguments& arguments, const PuzzleWriter& write) {
    const generate::Order order = read_order(arguments);
    std::random_device entropy;
    Job job{.order = order,
            .seed = arguments.number("seed", 0, UINT64_MAX).value_or(std::uint64_t{entropy()} << 32U | entropy()),
            .count = arguments.number("count", 1, INT64_MAX).value_or(1),
            .attempts = arguments.number("attempts", 1, INT64_MAX).value_or(generate::default_attempts(order)),
            .may_use_bank = !arguments.has("attempts")};
    return run_pipeline(arguments.threads(), [&] { return std::make_unique<RunWorker>(job, write); });
}

}  // namespace sudoku::cli
