#include "lines.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace sudoku::scene {

std::vector<Line> lines_of(const Path& path) {
    using Kind = Path::Segment::Kind;
    constexpr double longest_piece = 4;
    std::vector<Line> lines;
    Point start;
    Point pen;
    const auto line_to = [&](Point to) { lines.push_back({std::exchange(pen, to), to}); };
    for (const auto& [kind, to, control] : path.segments) {
        switch (kind) {
            case Kind::move: start = pen = to; break;
            case Kind::line: line_to(to); break;
            case Kind::close: line_to(start); break;
            case Kind::curve:
                const Point from = pen;
                const int pieces = std::max(2, static_cast<int>((to - from).length() / longest_piece));
                for (int piece = 1; piece <= pieces; ++piece) {
                    const double share = static_cast<double>(piece) / pieces;
                    line_to(between(between(from, control, share), between(control, to, share), share));
                }
        }
    }
    return lines;
}

std::vector<Line> lines_of(const Circle& circle) {
    constexpr int sides = 40;
    const auto corner = [&](int index) {
        const double angle = 2 * std::numbers::pi * (index % sides) / sides;
        return circle.centre + Point{std::cos(angle), std::sin(angle)} * circle.radius;
    };
    std::vector<Line> lines;
    for (int side = 0; side < sides; ++side) lines.push_back({corner(side), corner(side + 1)});
    return lines;
}

// By the non-zero winding rule, as SVG, Cairo and Qt fill.
std::vector<Line> stretches_within(std::span<const Line> outline, double y) {
    std::vector<std::pair<double, int>> crossings;
    for (const auto& [from, to] : outline) {
        if ((from.y <= y) != (to.y <= y))
            crossings.emplace_back(between(from, to, (y - from.y) / (to.y - from.y)).x, from.y < to.y ? 1 : -1);
    }
    std::ranges::sort(crossings);
    std::vector<Line> stretches;
    int winding = 0;
    for (const auto& [x, turn] : crossings) {
        if (winding == 0) stretches.push_back({{x, y}, {x, y}});
        stretches.back().to.x = x;
        winding += turn;
    }
    return stretches;
}

}  // namespace sudoku::scene
