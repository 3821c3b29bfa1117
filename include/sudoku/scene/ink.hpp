#pragma once

#include <string>
#include <vector>

#include "sudoku/scene/scene.hpp"

/// A puzzle's scene in solid black at a real size, for paper and for pixels. There are no greys: a shade is dots.
namespace sudoku::scene {

struct Stroke {
    enum class Cap { butt, round, square };

    Path path{};
    double width = 1;
    Cap cap = Cap::butt;
    double dash = 0;
    double gap = 0;  ///< 0 for an unbroken line.
};

/// Digits, whatever their font.
struct Lettering {
    std::string text{};
    Point centre{};
    double height = 0;  ///< Of a digit, from its foot to its top.
    bool bold = false;
};

struct Inking {
    std::vector<Stroke> strokes{};
    std::vector<Lettering> letterings{};
};

/// The outer edges of the grid's walls lie exactly on a square of this `side` at `corner`. No line is thinner than
/// `finest`.
Inking inked(const Scene& puzzle, Point corner, double side, double finest);

/// A lettering of 0 to 9 and A to G, drawn without a font.
Stroke handwritten(const Lettering& lettering);

}  // namespace sudoku::scene
