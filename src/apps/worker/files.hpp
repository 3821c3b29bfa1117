#pragma once

#include <filesystem>
#include <string>

namespace sudoku::worker {

/// Throws an error that names the file if it is unreadable or too large. The default limit suits a config or board
/// file.
std::string read_file(const std::filesystem::path& file, std::size_t most_kibibytes = 64);

/// Beside the program, in its checkout, or where it was installed; empty if there is none.
std::filesystem::path default_config_file();
std::filesystem::path default_board_file();

}  // namespace sudoku::worker
