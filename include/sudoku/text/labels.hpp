#pragma once

#include <array>
#include <string_view>

/// The names of controls, links and headings.
namespace sudoku::text::label {

inline constexpr std::string_view board = "Sudoku board";
inline constexpr std::string_view play = "Play";
inline constexpr std::string_view undo = "Undo";
inline constexpr std::string_view redo = "Redo";
inline constexpr std::string_view notes = "Notes";
inline constexpr std::string_view check = "Check";
inline constexpr std::string_view candidates = "Auto candidates";
inline constexpr std::string_view rewind = "Go back to before the first wrong move";
inline constexpr std::string_view reveal = "Reveal a cell";
inline constexpr std::string_view show_solution = "Show the solution";
inline constexpr std::string_view restart = "Restart";
inline constexpr std::string_view share = "Share";
inline constexpr std::string_view more = "More";
inline constexpr std::string_view play_again = "Play Again";
inline constexpr std::string_view another = "Another like this";
inline constexpr std::string_view how_to_play = "How to play";
inline constexpr std::string_view back_to_game = "Back to the game";
inline constexpr std::string_view puzzle_link = "Link to the puzzle";
inline constexpr std::string_view position_link = "Link to this position";
inline constexpr std::string_view print_this = "Print this puzzle";
inline constexpr std::string_view day_before = "Day before";
inline constexpr std::string_view day_after = "Day after";

inline constexpr std::string_view new_game = "New game";
inline constexpr std::string_view start = "Start";
inline constexpr std::string_view daily = "Daily";
inline constexpr std::string_view menu = "Menu";
inline constexpr std::string_view learn = "Learn";
inline constexpr std::string_view import = "Import";
inline constexpr std::string_view print = "Print";
inline constexpr std::string_view embed = "Embed";
inline constexpr std::string_view size = "Size";
inline constexpr std::string_view level = "Level";
inline constexpr std::string_view mode = "Mode";

inline constexpr std::string_view the_rules = "The rules";
inline constexpr std::string_view techniques = "Techniques";
inline constexpr std::string_view all_techniques = "All techniques";
inline constexpr std::string_view practise = "Practise it";
inline constexpr std::string_view next = "Next";
inline constexpr std::string_view previous = "Previous";

inline constexpr std::string_view your_puzzle = "Your puzzle";
inline constexpr std::string_view walk = "Step by step";
inline constexpr std::string_view note = "Note";
inline constexpr std::string_view paste = "Paste a puzzle or a link";
inline constexpr std::string_view open_file = "Or open a file";
inline constexpr std::string_view read_it = "Read it";
inline constexpr std::string_view type_it = "Type it in";
inline constexpr std::string_view use_grid = "Use this grid";

inline constexpr std::string_view worksheets = "Worksheets";
inline constexpr std::string_view count = "Puzzles";
inline constexpr std::string_view per_page = "On a page";
inline constexpr std::string_view title = "Title";
inline constexpr std::string_view answer_key = "Answer key";
inline constexpr std::string_view answers = "Answers";
inline constexpr std::string_view make_sheets = "Make sheets";
inline constexpr std::string_view play_online = "Play online";

inline constexpr std::string_view which_puzzle = "Puzzle";
inline constexpr std::string_view given_puzzle = "The one pasted below";
inline constexpr std::string_view fresh_puzzle = "A fresh one for each visit";
inline constexpr std::string_view daily_puzzle = "The daily puzzle";
inline constexpr std::string_view theme = "Theme";
inline constexpr std::string_view accent = "Accent colour";
inline constexpr std::string_view update = "Update";
inline constexpr std::string_view embed_code = "Copy this line into your page";
inline constexpr std::string_view preview = "Preview";

/// In the order of game::Mode.
inline constexpr std::array<std::string_view, 3> modes = {"Classic", "Free", "Lists"};
inline constexpr std::array<std::string_view, 3> switches = {"Classic mode", "Free mode", "Lists mode"};
/// The hint button, by the stages seen.
inline constexpr std::array<std::string_view, 3> hint_stages = {"Hint", "Why?", "Apply"};
inline constexpr std::array<std::string_view, 3> themes = {"As the visitor's device", "Light", "Dark"};

}  // namespace sudoku::text::label
