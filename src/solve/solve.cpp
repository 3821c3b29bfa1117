#include "sudoku/solve/solve.hpp"

#include <algorithm>
#include <stdexcept>

#include "lanes.hpp"
#include "plain.hpp"

namespace sudoku::solve {
namespace {

// The hardest known puzzles take about a thousand guesses. Some sparse, impossible ones take millions, unless the
// search learns from its failures as the plain one does.
constexpr std::uint64_t lane_budget = 5'000;

using FourLanes = band::Word __attribute__((vector_size(16)));
using EightLanes = band::Word __attribute__((vector_size(32)));

// `flatten` inlines the whole search, so that all of it is compiled for the function's target.
[[gnu::flatten]] void run_portable(std::span<const Query> queries, std::span<Answer> answers, const Options& options) {
    Lanes<FourLanes>(queries, answers, options).run();
}

#ifdef __x86_64__
[[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]] void run_avx2(std::span<const Query> queries,
                                                                    std::span<Answer> answers, const Options& options) {
    Lanes<EightLanes>(queries, answers, options).run();
}

bool has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#else
constexpr auto run_avx2 = run_portable;

bool has_avx2() {
    return false;
}
#endif

}  // namespace

std::vector<Kernel> available_kernels() {
    if (has_avx2()) return {Kernel::plain, Kernel::portable, Kernel::avx2};
    return {Kernel::plain, Kernel::portable};
}

void solve(std::span<const Query> queries, std::span<Answer> answers, const Options& options) {
    if (answers.size() != queries.size() || options.limit == 0)
        throw std::invalid_argument("solve needs one answer a query, and a limit of at least 1");
    const bool in_lanes = options.kernel != Kernel::plain;
    if (in_lanes) {
        const auto run = options.kernel != Kernel::portable && has_avx2() ? run_avx2 : run_portable;
        run(queries, answers, {options.limit, std::min(options.budget, lane_budget)});
    }
    for (std::size_t i = 0; i < queries.size(); ++i) {
        const bool retry = answers[i].gave_up && options.budget > lane_budget;
        if (!in_lanes || queries[i].puzzle->size() != 9 || retry) answers[i] = solve_plainly(queries[i], options);
    }
}

Answer solve(const Grid& puzzle, const Options& options) {
    const Query query{&puzzle};
    Answer answer;
    solve({&query, 1}, {&answer, 1}, options);
    return answer;
}

}  // namespace sudoku::solve
