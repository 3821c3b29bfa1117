#pragma once

#include "sudoku/core/grid.hpp"
#include "sudoku/http/html_writer.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/scene/scene.hpp"

/// Grids as scenes. A grid's top left corner is at (0, 0).
namespace sudoku::rules {

using scene::Box;
using scene::Circle;
using scene::Path;
using scene::Point;
using scene::Role;
using scene::Scene;
using scene::Text;

inline constexpr int cell_side = 60;
/// Room for the outer wall.
inline constexpr int margin = 4;

Box cell_box(const Layout& layout, Cell cell);
Point cell_centre(const Layout& layout, Cell cell);

/// Nothing yet, with room for a grid.
Scene blank_picture(const Layout& layout);
/// Nothing yet, exactly as large as the cells: for drawing over a board that is not a scene.
Scene blank_overlay(const Layout& layout);

void add_walls(Scene& scene, const Layout& layout);
/// The lines, the walls, the marks of any variant, and the clues.
void add_grid(Scene& scene, const Grid& puzzle);
/// One that fills its cell.
void add_digit(Scene& scene, const Layout& layout, Candidate digit, Role role);
void add_tint(Scene& scene, const Layout& layout, const CellSet& cells, Role role = Role::tint);

/// With a solution's other digits, if one is given.
Scene puzzle_picture(const Grid& puzzle, const Grid* solution = nullptr);

/// The same as an `svg` element that is named after its digits.
void write_puzzle(html::Writer& out, const Catalog& words, const Grid& puzzle, const Grid* solution = nullptr);

}  // namespace sudoku::rules
