#include "sudoku/scene/system/preview.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include <png.h>

#include "sudoku/scene/ink.hpp"

namespace sudoku::scene {
namespace {

using scene::Point;
using scene::Stroke;

constexpr double grid_share = 0.9;
constexpr std::uint8_t white = 255;

class Bitmap {
public:
    Bitmap(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, white) {}

    /// At this size, a curve of a digit is as good as two lines.
    void draw(const Stroke& stroke) {
        using Kind = scene::Path::Segment::Kind;
        Point from;
        Point start;
        for (const auto& [kind, to, control] : stroke.path.segments) {
            if (kind == Kind::move) start = to;
            if (kind == Kind::line) draw_dashes(stroke, from, to);
            if (kind == Kind::close) draw_dashes(stroke, from, start);
            if (kind == Kind::curve) {
                const Point middle{(from.x + 2 * control.x + to.x) / 4, (from.y + 2 * control.y + to.y) / 4};
                draw_line(stroke, from, middle);
                draw_line(stroke, middle, to);
            }
            from = to;
        }
    }

    std::string png() const {
        png_image image{};
        image.version = PNG_IMAGE_VERSION;
        image.width = width_;
        image.height = height_;
        image.format = PNG_FORMAT_GRAY;
        image.flags = PNG_IMAGE_FLAG_FAST;
        png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
        std::string bytes(size, '\0');
        if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0)
            throw std::runtime_error(image.message);
        bytes.resize(size);
        return bytes;
    }

private:
    void draw_dashes(const Stroke& stroke, Point from, Point to) {
        if (stroke.gap == 0) return draw_line(stroke, from, to);
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        const auto along = [&](double distance) {
            const double share = std::min(distance / length, 1.0);
            return Point{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
        };
        const double pitch = stroke.dash + stroke.gap;
        for (int dash = 0; dash * pitch < length; ++dash)
            draw_line(stroke, along(dash * pitch), along(dash * pitch + stroke.dash));
    }

    /// Each pixel is as dark as its middle lies deep within the line.
    void draw_line(const Stroke& stroke, Point from, Point to) {
        const double radius = stroke.width / 2;
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        const Point heading = length == 0 ? Point{1, 0} : Point{(to.x - from.x) / length, (to.y - from.y) / length};
        const auto range = [&](double one, double other, int size) {
            return std::pair(std::max(0, static_cast<int>(std::min(one, other) - stroke.width) - 1),
                             std::min(size - 1, static_cast<int>(std::max(one, other) + stroke.width) + 1));
        };
        const auto [left, right] = range(from.x, to.x, width_);
        const auto [top, bottom] = range(from.y, to.y, height_);
        for (int y = top; y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const Point offset{x + 0.5 - from.x, y + 0.5 - from.y};
                const double beyond = std::abs(offset.x * heading.x + offset.y * heading.y - length / 2) - length / 2;
                const double aside = std::abs(offset.x * heading.y - offset.y * heading.x);
                const double distance =
                    stroke.cap == Stroke::Cap::round
                        ? std::hypot(std::max(beyond, 0.0), aside)
                        : std::max(aside, stroke.cap == Stroke::Cap::butt ? beyond + radius : beyond);
                const auto shade = static_cast<std::uint8_t>(white * std::clamp(distance - radius + 0.5, 0.0, 1.0));
                std::uint8_t& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
                pixel = std::min(pixel, shade);
            }
        }
    }

    int width_;
    int height_;
    std::vector<std::uint8_t> pixels_;
};

}  // namespace

std::string preview_png(const scene::Scene& puzzle, int width, int height) {
    const double side = std::round(std::min(width, height) * grid_share);
    const scene::Inking inking = scene::inked(puzzle, {(width - side) / 2, (height - side) / 2}, side, 1);
    Bitmap bitmap(width, height);
    for (const Stroke& stroke : inking.strokes) bitmap.draw(stroke);
    for (const scene::Lettering& lettering : inking.letterings) bitmap.draw(scene::handwritten(lettering));
    return bitmap.png();
}

}  // namespace sudoku::scene
