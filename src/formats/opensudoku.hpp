#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "sudoku/formats/entry.hpp"

namespace sudoku::formats {

/// The games of an XML document in UTF-8 that starts on line `first_line`.
void read_opensudoku(const std::string& document, std::size_t first_line, std::vector<Entry>& entries);

}  // namespace sudoku::formats
