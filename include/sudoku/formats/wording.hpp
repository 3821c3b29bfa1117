#pragma once

#include <string>
#include <string_view>

#include "sudoku/formats/entry.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/rules/puzzle_text.hpp"

/// Why a text is no puzzle, as clauses that can follow a file name and a line.
namespace sudoku::formats {

std::string describe(const Catalog& words, const Problem& problem);
std::string_view describe(const Catalog& words, Note note);
/// `puzzle` is the text that `parse_grid` refused.
std::string describe(const Catalog& words, const GridTextFault& fault, std::string_view puzzle);
/// An entry's problem as a sentence, with its line.
std::string problem_sentence(const Catalog& words, const Entry& entry);

/// An entry's puzzle if it can be played, else a message with the file, the line and the cause.
Result<Grid, std::string> playable_puzzle(const Catalog& words, const Entry& entry, std::string_view file);

}  // namespace sudoku::formats
