#pragma once

#include <string>
#include <string_view>

#include "sudoku/coach/coach.hpp"

/// The words of the console game, which counts rows and columns from 0.
namespace sudoku::text::console {

inline constexpr std::string_view ask_file = "Enter input filepath: ";
inline constexpr std::string_view ask_row = "Enter row: ";
inline constexpr std::string_view ask_column = "Enter column: ";
inline constexpr std::string_view ask_number = "Enter number: ";
inline constexpr std::string_view clue_is_fixed = "That cell is a clue and cannot be changed";
inline constexpr std::string_view congratulations = "Congratulations";
inline constexpr std::string_view help =
    "Give a row, a column and a number. Rows and columns count from 0, and number 0 clears a cell.\n"
    "At the row prompt you can also type undo, hint, help or quit.";

std::string not_in_range(std::string_view typed, int highest);
/// The hint, with its cells, lines and digits named as the prompts take them.
std::string hint(const game::Game& game, const coach::Hint& hint);

}  // namespace sudoku::text::console
