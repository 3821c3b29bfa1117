#include "candidate_pen.hpp"

#include <algorithm>
#include <cmath>

#include "sudoku/core/notation.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/rule_marks.hpp"

namespace sudoku::logic {
namespace {

constexpr int keypad_margin = 3;
// In a grid with cages, candidates stay within a cage's line, and below its sum.
constexpr int caged_keypad_width = 48;
constexpr int caged_keypad_height = 39;
constexpr int caged_keypad_drop = 6;

double distance(Point from, Point to) {
    return std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

}  // namespace

CandidatePen::CandidatePen(Scene& scene, const Ruleset& rules)
    : scene_(scene),
      layout_(rules.layout()),
      pitch_((cell_side - 2 * keypad_margin) / layout_.box_columns()),
      type_size_(pitch_ * 5 / 6) {
    if (rules::cells_with_corner_label(rules).empty()) return;
    pitch_ = std::min(caged_keypad_width / layout_.box_columns(), caged_keypad_height / layout_.box_rows());
    type_size_ = pitch_;
    drop_ = caged_keypad_drop;
}

Point CandidatePen::spot(Candidate candidate) const {
    const int across = layout_.box_columns();
    const int row = (candidate.digit - 1) / across;
    const int column = (candidate.digit - 1) % across;
    const Point centre = rules::cell_centre(layout_, candidate.cell);
    return {centre.x + (column - (across - 1) / 2.0) * pitch_,
            centre.y + drop_ + (row - (layout_.box_rows() - 1) / 2.0) * pitch_};
}

Point CandidatePen::spot(const CellSet& group, Digit digit) const {
    Point sum;
    for (const Cell cell : group) {
        const Point each = spot(Candidate{cell, digit});
        sum = {sum.x + each.x, sum.y + each.y};
    }
    return {sum.x / group.size(), sum.y / group.size()};
}

void CandidatePen::ring(Candidate candidate, Role role) {
    scene_.add(Circle{role, spot(candidate), pitch_ / 2.0});
}

void CandidatePen::strike(Candidate candidate) {
    const Point at = spot(candidate);
    const double reach = pitch_ * 0.4;
    ring(candidate, Role::removed_candidate);
    scene_.add(Path{Role::strike}.move_to({at.x - reach, at.y + reach}).line_to({at.x + reach, at.y - reach}));
}

void CandidatePen::arrow(Point from, Point to, bool forces) {
    const double length = distance(from, to);
    if (length < cell_side / 2.0) return;
    const Point along{(to.x - from.x) / length, (to.y - from.y) / length};
    const auto offset = [&](Point base, double ahead, double aside) {
        return Point{base.x + along.x * ahead - along.y * aside, base.y + along.y * ahead + along.x * aside};
    };
    const Point tail = offset(from, pitch_ / 2.0, 2);
    const Point tip = offset(to, -pitch_ / 2.0, 2);
    // Bowed, so that it passes beside the candidates in line with it.
    const Point bow = offset(from, length / 2, 4 + length / 14);
    scene_.add(Path{forces ? Role::forcing_arrow : Role::barring_arrow}.move_to(tail).curve_to(bow, tip));
    scene_.add(Path{Role::arrowhead}.move_to(tip).line_to(offset(tip, -9, 6)).line_to(offset(tip, -10, -2)).close());
}

void CandidatePen::line(Point from, Point to, Role role) {
    const double length = distance(from, to);
    if (length <= pitch_) return;
    const Point rim{(to.x - from.x) / length * pitch_ / 2, (to.y - from.y) / length * pitch_ / 2};
    scene_.add(Path{role}.move_to({from.x + rim.x, from.y + rim.y}).line_to({to.x - rim.x, to.y - rim.y}));
}

void CandidatePen::write_all(const logic::Position& position) {
    const int baseline_below_centre = type_size_ * 36 / 100;
    for (const Cell cell : position.open_cells()) {
        for (const Digit digit : position.candidates(cell)) {
            const Point at = spot(Candidate{cell, digit});
            scene_.add(Text{Role::candidate, {at.x, at.y + baseline_below_centre}, type_size_, {symbol_of(digit)}});
        }
    }
}

}  // namespace sudoku::logic
