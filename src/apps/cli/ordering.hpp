#pragma once

#include <functional>
#include <vector>

#include "pipeline.hpp"
#include "sudoku/generate/generate.hpp"

namespace sudoku::cli {

/// The flags that say which puzzles to make.
std::vector<Flag> order_flags();

/// Whether a command that also reads puzzles is to make them. Throws if it is given files as well.
bool orders_puzzles(const Arguments& arguments);
/// With the content of the file in `--pattern`, as the functions below need it. Standard input can be read only once.
Arguments with_pattern_read(Arguments arguments);
/// Throws if no puzzle can meet it.
generate::Order read_order(const Arguments& arguments);

/// Writes one new puzzle, given its index in the output.
using PuzzleWriter = std::function<void(const generate::Puzzle&, std::uint64_t index, Results&)>;

Exit for_each_new_puzzle(const Arguments& arguments, const PuzzleWriter& write);

}  // namespace sudoku::cli
