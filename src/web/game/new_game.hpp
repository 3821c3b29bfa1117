#pragma once

#include "sudoku/generate/generate.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// The most puzzles that one request may order.
inline constexpr int largest_set = 100;

int usual_stars_at(int size);

/// From the fields `size`, `variant`, `stars` and `technique`. It has stars unless it has a technique. An obstacle is a
/// fault.
generate::Order read_order(const Visit& visit, Fields& fields);
/// The same, with `symmetry`, `rating`, `clues`, `minimal` and `pattern` too. Any of the last four leaves the stars
/// open.
generate::Order read_detailed_order(const Visit& visit, Fields& fields);
/// None if the fields have a fault. An order too rare to meet while someone waits becomes one.
std::optional<generate::Puzzle> make_puzzle(const Visit& visit, Fields& fields, const generate::Order& order,
                                            std::uint64_t seed);
/// The field of an order that most likely makes it rare.
std::string_view hardest_term(const Visit& visit);
void reject_as_too_rare(const Visit& visit, Fields& fields, std::string_view field);

}  // namespace sudoku::web
