#pragma once

#include "sudoku/logic/position.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/scene/scene.hpp"

namespace sudoku::logic {

using rules::cell_side;
using scene::Circle;
using scene::Path;
using scene::Point;
using scene::Role;
using scene::Scene;
using scene::Text;

/// Draws candidates, which stand in their cell as on a keypad, and what marks and joins them.
class CandidatePen {
public:
    CandidatePen(Scene& scene, const Ruleset& rules);

    Point spot(Candidate candidate) const;
    /// The middle of a group's candidates.
    Point spot(const CellSet& group, Digit digit) const;

    void ring(Candidate candidate, Role role);
    void strike(Candidate candidate);
    /// Solid if it makes something true.
    void arrow(Point from, Point to, bool forces);
    /// From the rim of one ring to that of another.
    void line(Point from, Point to, Role role);
    void write_all(const logic::Position& position);

private:
    Scene& scene_;
    const Layout& layout_;
    int pitch_;  ///< From one candidate to the next.
    int type_size_;
    int drop_ = 0;  ///< Of the keypad, below the middle of its cell.
};

}  // namespace sudoku::logic
