#pragma once

#include <span>

#include "sudoku/formats/entry.hpp"
#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

/// The puzzles of a file, each with its name, its verdict and its rating.
void write_collection(html::Writer& out, const Visit& visit, std::span<const formats::Entry> entries);

}  // namespace sudoku::web
