#pragma once

#include <string>
#include <string_view>

#include "sudoku/text/play.hpp"

/// The words of the web pages.
namespace sudoku::text {

namespace label {
inline constexpr std::string_view site = "Sudoku";
inline constexpr std::string_view classic = "Classic";
inline constexpr std::string_view board = "Sudoku board";
inline constexpr std::string_view play = "Play";
inline constexpr std::string_view undo = "Undo";
inline constexpr std::string_view play_again = "Play Again";
inline constexpr std::string_view how_to_play = "How to play";
inline constexpr std::string_view back_to_game = "Back to the game";
}  // namespace label

std::string rules(const Shape& shape);
std::string_view classic_rules();

/// Why a request is not served.
enum class Refusal { not_found, wrong_method, body_too_large, link_too_long, not_a_form, body_cut_short };
Outcome describe(Refusal refusal);

Outcome damaged_link(std::string_view cause);
std::string faulty_puzzle(std::string_view clause);
std::string unknown_value(std::string_view field, std::string_view value);
std::string no_such_cell(std::string_view name);
std::string filled_twice(std::string_view name);
/// The link that goes on from the last good move.
std::string continue_after(std::size_t move_count);

}  // namespace sudoku::text
