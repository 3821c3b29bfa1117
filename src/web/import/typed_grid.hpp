#pragma once

#include <vector>

#include "sudoku/game/turn.hpp"
#include "sudoku/http/html_writer.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// The import page's grid to type into.
struct TypedGrid {
    Grid grid;
    std::vector<game::Entry> entries{};
    CellSet unreadable{};
    bool copied = false;  ///< It holds a pasted puzzle, and nothing of the visitor's own.
};

TypedGrid read_typed_grid(const Visit& visit, Fields& fields);
/// For correcting a classic puzzle that came in another way.
TypedGrid typed_copy_of(const Grid& puzzle);

/// Goes inside a form. The first red cell gets the focus if `focused`.
void write_typed_grid(html::Writer& out, const Visit& visit, const TypedGrid& typed, const CellSet& red, bool focused);

}  // namespace sudoku::web
