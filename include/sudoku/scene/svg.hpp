#pragma once

#include <string_view>

#include "sudoku/http/html_writer.hpp"
#include "sudoku/scene/scene.hpp"

/// Scenes as SVG. A puzzle takes the current colour, needs no style sheet, and prints without backgrounds. The roles
/// of a diagram become classes, which data/static/sudoku.css colours.
namespace sudoku::scene {

/// A whole `svg` element. Without a label, it is hidden from screen readers.
void write_svg(html::Writer& out, const scene::Scene& scene, std::string_view label, std::string_view css_class = {});
/// Only what goes inside one.
void write_shapes(html::Writer& out, const scene::Scene& scene);

}  // namespace sudoku::scene
