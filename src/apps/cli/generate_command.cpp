#include "ordering.hpp"
#include "streams.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::cli {
namespace {

Exit run_generate(const Arguments& arguments) {
    if (arguments.has("list-techniques")) {
        for (const logic::Technique& technique : logic::rated_techniques)
            write_output(std::string(technique.id) += '\n');
        return Exit::success;
    }
    const bool with_solution = arguments.has("with-solution");
    return for_each_new_puzzle(with_pattern_read(arguments),
                               [&](const generate::Puzzle& puzzle, std::uint64_t /*index*/, Results& results) {
                                   append_text(results.output, puzzle.clues);
                                   if (with_solution) append_cells(results.output += ' ', puzzle.solution);
                                   results.output += '\n';
                               });
}

}  // namespace

Command generate_command() {
    std::vector<Flag> flags = order_flags();
    flags.push_back({"with-solution", nullptr, Message("write the solution after each puzzle")});
    flags.push_back({"list-techniques", nullptr, Message("list the techniques, easiest first")});
    return {"generate",
            "",
            Message("Make puzzles with exactly one solution"),
            {},
            {"sudoku generate --stars 3 --count 10", "sudoku generate --variant killer --stars 2",
             "sudoku generate --technique x-wing | sudoku explain"},
            flags,
            run_generate};
}

}  // namespace sudoku::cli
