#pragma once

#include <cmath>
#include <string>
#include <variant>
#include <vector>

/// Plain geometry. The y axis points down.
namespace sudoku::scene {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(double factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;

    double length() const { return std::sqrt(x * x + y * y); }
    /// A quarter turn clockwise.
    Point turned() const { return {-y, x}; }
};

/// The point that lies `share` of the way.
inline Point between(Point from, Point to, double share) {
    return from + (to - from) * share;
}

/// Of length 1. Any will do between equal points.
inline Point direction(Point from, Point to) {
    return from == to ? Point{1, 0} : (to - from) * (1 / (to - from).length());
}

struct Box {
    Point corner{};  ///< The top left one.
    double width = 0;
    double height = 0;

    Box grown_by(double depth) const { return {corner - Point{depth, depth}, width + 2 * depth, height + 2 * depth}; }
};

struct Path {
    struct Segment {
        enum class Kind { move, line, curve, close };
        Kind kind = Kind::move;
        Point to{};
        Point control{};  ///< Of a curve, which is quadratic.
    };

    Path& move_to(Point to) { return add({Segment::Kind::move, to}); }
    Path& line_to(Point to) { return add({Segment::Kind::line, to}); }
    Path& curve_to(Point control, Point to) { return add({Segment::Kind::curve, to, control}); }
    Path& close() { return add({Segment::Kind::close}); }
    Path& rectangle(const Box& box) {
        const auto [left, top] = box.corner;
        const double right = left + box.width;
        const double bottom = top + box.height;
        return move_to({left, top}).line_to({right, top}).line_to({right, bottom}).line_to({left, bottom}).close();
    }
    Path& add(const Segment& segment) {
        segments.push_back(segment);
        return *this;
    }

    std::vector<Segment> segments{};
};

struct Circle {
    Point centre{};
    double radius = 0;
};

struct Text {
    Point anchor{};  ///< The middle of its baseline.
    std::string text{};
};

using Shape = std::variant<Path, Circle, Text>;

}  // namespace sudoku::scene
