#pragma once

#include <span>
#include <vector>

#include "sudoku/scene/shapes.hpp"

/// Shapes as straight lines, for the back ends that work out for themselves which points a shape covers.
namespace sudoku::scene {

struct Line {
    Point from;
    Point to;
};

std::vector<Line> lines_of(const Path& path);
std::vector<Line> lines_of(const Circle& circle);

/// The stretches of the horizontal line at `y` that lie within a closed outline, from left to right.
std::vector<Line> stretches_within(std::span<const Line> outline, double y);

}  // namespace sudoku::scene
