#pragma once

#include "candidate_pen.hpp"

/// The links of chains. `last` counts them from 1 through all of a step's chains, and 0 stands for all of them.
namespace sudoku::logic {

/// Tints what the links pass through, and for one link its cells and house.
void tint_links(Scene& scene, const Layout& layout, const Proof& proof, int last);
void draw_links(CandidatePen& pen, const Proof& proof, int last);
void draw_links(CandidatePen& pen, const StrongLinks& path, int last);

}  // namespace sudoku::logic
