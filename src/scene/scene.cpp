#include "sudoku/scene/scene.hpp"

#include <algorithm>

namespace sudoku::scene {

void Scene::add(const Style& style, Shape shape) {
    // Opaque shapes look the same in one figure, which is shorter to write.
    if (figures.empty() || figures.back().style != style || style.opacity < 1) figures.push_back({style});
    figures.back().shapes.push_back(std::move(shape));
}

void Scene::add_arrow(const Style& style, Path shaft, double head_length) {
    constexpr double half_width_share = 0.42;
    const Path::Segment last = shaft.segments.back();
    const Point tip = last.to;
    const bool is_curved = last.kind == Path::Segment::Kind::curve;
    const Point before_tip = is_curved ? last.control : shaft.segments[shaft.segments.size() - 2].to;
    const Point back = direction(tip, before_tip) * head_length;
    const Point aside = back.turned() * half_width_share;
    add(style, std::move(shaft));
    add({.fill = style.stroke, .opacity = style.opacity, .layer = style.layer},
        Path().move_to(tip).line_to(tip + back + aside).line_to(tip + back - aside).close());
}

void Scene::keep_margin(double depth) {
    if (depth <= margin) return;
    bounds = bounds.grown_by(depth - margin);
    margin = depth;
}

bool Scene::shows(const Style& style) const {
    return std::ranges::count(figures, style, &Figure::style) > 0;
}

void Painter::paint(const Scene& scene) {
    for (const Layer layer : {Layer::back, Layer::middle, Layer::front}) {
        for (const Figure& figure : scene.figures) {
            if (figure.style.layer == layer) paint_figure(figure);
        }
    }
}

void Painter::paint_figure(const Figure& figure) {
    for (const Shape& shape : figure.shapes) std::visit([&](const auto& each) { draw(each, figure.style); }, shape);
}

}  // namespace sudoku::scene
