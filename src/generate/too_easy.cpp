#include "too_easy.hpp"

#include "levels.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::generate {

// The vector kernels guess only where singles, pointing and claiming have run dry.
std::vector<bool> find_too_easy(const Order& order, std::span<const Dig> digs) {
    std::vector<bool> too_easy(digs.size());
    const bool in_lanes = order.size == usual_size && order.kind.is_classic();
    if (!in_lanes || ratings_of(order).lowest <= logic::named("claiming").highest) return too_easy;
    std::vector<solve::Query> queries;
    for (const Dig& dig : digs) queries.push_back({&dig.puzzle().clues});
    std::vector<solve::Answer> answers(digs.size());
    solve::solve(queries, answers, {.limit = 1, .budget = 0, .wants_solution = false});
    for (std::size_t i = 0; i < digs.size(); ++i) too_easy[i] = !answers[i].gave_up;
    return too_easy;
}

}  // namespace sudoku::generate
