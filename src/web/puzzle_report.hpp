#pragma once

#include "sudoku/html/writer.hpp"
#include "visit.hpp"

namespace sudoku::web {

/// A puzzle's verdict and rating, and the ways on from there.
void write_report(html::Writer& out, const Visit& visit, const Grid& puzzle);
/// One step of the way through a puzzle, counted from 1.
void write_walk(html::Writer& out, const Visit& visit, const Grid& puzzle, int number);

}  // namespace sudoku::web
