#pragma once

#include "puzzle_report.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// Where a reader is on the way through a puzzle.
struct WalkPlace {
    int step = 1;  ///< Beyond the last, the end.
    int link = 0;
    bool as_hints = false;
};

/// None without the field `step`.
std::optional<WalkPlace> read_walk_place(Fields& fields);
/// One step, and a list of them all.
void write_walk(html::Writer& out, const Visit& visit, const Imported& imported, WalkPlace place);

}  // namespace sudoku::web
