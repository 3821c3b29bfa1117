#pragma once

#include <vector>

#include "sudoku/scene/shapes.hpp"
#include "sudoku/scene/style.hpp"

/// A picture as shapes with styles, which any `Painter` can show.
namespace sudoku::scene {

/// Shapes that are painted as one: a pale style is no darker where they overlap.
struct Figure {
    Style style{};
    std::vector<Shape> shapes{};
};

struct Scene {
    /// Nothing yet. `border_width` is that of a line that will be drawn along the frame.
    explicit Scene(const Box& frame_box = {}, double border_width = 0)
        : frame(frame_box), border(border_width), bounds(frame.grown_by(border)) {}

    void add(const Style& style, Shape shape);
    void add(Figure figure) { figures.push_back(std::move(figure)); }
    /// The shaft ends in a line or a curve, and gets a solid head there.
    void add_arrow(const Style& style, Path shaft, double head_length);
    /// Asks for at least this much room on every side of the frame.
    void keep_margin(double depth);

    bool shows(const Style& style) const;

    Box frame;  ///< What it is a picture of.
    double border;
    double margin = 0;
    Box bounds;  ///< The frame, with room for all that lies outside it.
    std::vector<Figure> figures;
};

/// A back end. One that lacks a kind of shape is abstract, and a new kind does not compile until it is listed here.
class Painter {
public:
    virtual ~Painter() = default;

    /// Every figure, from the back to the front.
    void paint(const Scene& scene);

    virtual void draw(const Path& path, const Style& style) = 0;
    virtual void draw(const Circle& circle, const Style& style) = 0;
    virtual void draw(const Text& text, const Style& style) = 0;

protected:
    /// Draws each of its shapes. Override it to do something before or after them.
    virtual void paint_figure(const Figure& figure);
};

}  // namespace sudoku::scene
