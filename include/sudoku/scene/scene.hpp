#pragma once

#include <string>
#include <variant>
#include <vector>

/// Pictures as plain geometry, which the module `render` turns into files. The y axis points down.
namespace sudoku::scene {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    Point corner{};  ///< The top left one.
    double width = 0;
    double height = 0;
};

/// What a shape stands for. Each renderer gives it a look.
enum class Role {
    // A puzzle, in one colour.
    cell_line,
    wall,
    clue,
    solved_digit,
    shade,     ///< Filled, and light enough to write on: the cells of windows or diagonals.
    diagonal,  ///< A thin line.
    cage,      ///< A thin, dashed line.
    cage_sum,
    qr_code,
    // A diagram.
    ground,
    line_number,
    tint,
    strong_tint,
    second_tint,
    candidate,
    true_candidate,
    false_candidate,
    removed_candidate,
    strike,
    forcing_arrow,
    barring_arrow,
    arrowhead,
    join,
    sight_line,
    witness,
    answer,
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

    Role role = Role::cell_line;
    std::vector<Segment> segments{};
};

struct Circle {
    Role role = Role::witness;
    Point centre{};
    double radius = 0;
};

struct Text {
    Role role = Role::clue;
    Point anchor{};  ///< The middle of its baseline.
    int size = 0;
    std::string text{};
};

using Shape = std::variant<Path, Circle, Text>;

/// Later shapes cover earlier ones.
struct Scene {
    void add(auto shape) { shapes.emplace_back(std::move(shape)); }

    Box bounds{};
    std::vector<Shape> shapes{};
};

}  // namespace sudoku::scene
