#include "sudoku/scene/ink.hpp"

#include <algorithm>
#include <cmath>

namespace sudoku::scene {
namespace {

// In the units of a scene.
constexpr int cell_side = 60;
constexpr int margin = 4;
constexpr double inked_wall = 4;
constexpr double inked_line = 1;
constexpr double inked_diagonal = 1.5;
constexpr double inked_dash = 3.6;
constexpr double inked_gap = 3;
constexpr double dot_pitch = 5;
constexpr double dot_width = 1.75;

/// A wall stays this many times as wide as the thinnest line.
constexpr double wall_contrast = 2.6;
/// The height of a digit, as a share of its font's size.
constexpr double digit_share = 0.74;
/// Smaller as well as lighter, so that the clues stand out in any font.
constexpr double solved_share = 0.88;

class Inker {
public:
    Inker(const Scene& scene, Point corner, double side, double finest) : finest_(finest) {
        const double cells = scene.bounds.width - 2 * margin;
        wall_ = std::max(side * inked_wall / (cells + inked_wall), finest * wall_contrast);
        scale_ = (side - wall_) / cells;
        origin_ = {corner.x + wall_ / 2, corner.y + wall_ / 2};
    }

    Lettering lettering(const Text& text) const {
        const double height = text.size * digit_share;
        const bool solved = text.role == Role::solved_digit;
        return {text.text, placed({text.anchor.x, text.anchor.y - height / 2}),
                height * scale_ * (solved ? solved_share : 1), !solved};
    }

    Stroke stroke(const Path& path, const std::vector<Lettering>& letterings) const {
        switch (path.role) {
            case Role::wall: return {placed(path), wall_, Stroke::Cap::square};
            case Role::shade: return dots(path, letterings);
            case Role::diagonal: return {placed(path), width(inked_diagonal)};
            case Role::cage:
                return {placed(path), width(inked_line), Stroke::Cap::butt, inked_dash * scale_, inked_gap * scale_};
            default: return {placed(path), width(inked_line)};
        }
    }

private:
    double width(double units) const { return std::max(units * scale_, finest_); }
    Point placed(Point point) const { return {origin_.x + point.x * scale_, origin_.y + point.y * scale_}; }

    Path placed(Path path) const {
        for (Path::Segment& segment : path.segments)
            segment = {segment.kind, placed(segment.to), placed(segment.control)};
        return path;
    }

    /// Staggered rows of dots in each cell of the path. They keep clear of the digits.
    Stroke dots(const Path& cells, const std::vector<Lettering>& letterings) const {
        const double side = cell_side * scale_;
        const double diameter = width(dot_width);
        const int across = std::max(2, static_cast<int>(std::lround(side * dot_width / (diameter * dot_pitch))));
        Stroke stroke{{Role::shade}, diameter, Stroke::Cap::round, 0, side / across};
        for (const Path::Segment& segment : cells.segments) {
            if (segment.kind != Path::Segment::Kind::move) continue;
            const Point corner = placed(segment.to);
            std::vector<Lettering> inside;
            std::ranges::copy_if(letterings, std::back_inserter(inside), [&](const Lettering& lettering) {
                const auto [x, y] = lettering.centre;
                return x > corner.x && x < corner.x + side && y > corner.y && y < corner.y + side;
            });
            for (int row = 0; row < across; ++row) {
                const Point first{corner.x + stroke.gap * (row % 2 == 0 ? 0.25 : 0.75),
                                  corner.y + stroke.gap * (row + 0.5)};
                add_dots(stroke, first, across, inside);
            }
        }
        return stroke;
    }

    static void add_dots(Stroke& stroke, Point first, int count, const std::vector<Lettering>& letterings) {
        const auto is_free = [&](int index) {
            return std::ranges::none_of(letterings, [&](const Lettering& lettering) {
                const double half_width = lettering.height * 0.4 * static_cast<double>(lettering.text.size());
                return std::abs(first.x + index * stroke.gap - lettering.centre.x) < half_width + stroke.width &&
                       std::abs(first.y - lettering.centre.y) < lettering.height / 2 + stroke.width;
            });
        };
        for (int start = 0; start < count; ++start) {
            if (!is_free(start)) continue;
            int last = start;
            while (last + 1 < count && is_free(last + 1)) ++last;
            stroke.path.move_to({first.x + start * stroke.gap, first.y});
            stroke.path.line_to({first.x + (last + 0.5) * stroke.gap, first.y});
            start = last;
        }
    }

    double finest_;
    double wall_ = 0;
    double scale_ = 1;
    Point origin_;
};

}  // namespace

Inking inked(const Scene& puzzle, Point corner, double side, double finest) {
    const Inker inker(puzzle, corner, side, finest);
    Inking inking;
    for (const Shape& shape : puzzle.shapes) {
        if (const auto* text = std::get_if<Text>(&shape)) inking.letterings.push_back(inker.lettering(*text));
    }
    for (const Shape& shape : puzzle.shapes) {
        if (const auto* path = std::get_if<Path>(&shape))
            inking.strokes.push_back(inker.stroke(*path, inking.letterings));
    }
    return inking;
}

}  // namespace sudoku::scene
