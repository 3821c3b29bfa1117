#pragma once

#include <filesystem>
#include <string>

namespace sudoku::worker {

/// A config or board file. Throws an error that names it.
std::string read_file(const std::filesystem::path& file);

/// Beside the program, in its checkout, or where it was installed; empty if there is none.
std::filesystem::path default_config_file();
std::filesystem::path default_board_file();

}  // namespace sudoku::worker
