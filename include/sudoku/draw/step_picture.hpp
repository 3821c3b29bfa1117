#pragma once

#include "sudoku/html/writer.hpp"
#include "sudoku/logic/position.hpp"

/// A step's evidence, in the drawing units of grid_picture.hpp. The site's style sheet colours it.
namespace sudoku::draw {

void write_tint(html::Writer& out, const Shape& shape, const CellSet& cells, std::string_view css_class);

/// Only where to look.
void write_whereabouts(html::Writer& out, const Shape& shape, const logic::Step& step);
/// The units and cells, every candidate, a ring round those that matter, a stroke through those that go, and the
/// links as arrows. A step that needs no candidates shows the digits that force it instead.
void write_evidence(html::Writer& out, const logic::Position& position, const logic::Step& step);

}  // namespace sudoku::draw
