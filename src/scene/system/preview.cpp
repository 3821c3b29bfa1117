#include "sudoku/scene/system/preview.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include <png.h>

#include "scene/lines.hpp"
#include "sudoku/scene/ink.hpp"

namespace sudoku::scene {
namespace {

constexpr double grid_share = 0.9;
constexpr std::uint8_t white = 255;

/// Shows a scene that is inked, a pixel to a unit.
class Bitmap final : public Painter {
public:
    Bitmap(int width, int height)
        : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height, white) {}

    void draw(const Path& path, const Style& style) override { draw_lines(lines_of(path), style); }
    void draw(const Circle& circle, const Style& style) override {
        Style without_corners = style;
        if (style.dashes.gap == 0) without_corners.cap = Cap::round;
        draw_lines(lines_of(circle), without_corners);
    }
    void draw(const Text& text, const Style& style) override {
        Scene scene;
        scene.add(style, text);
        paint(handwritten(scene));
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
    void draw_lines(const std::vector<Line>& lines, const Style& style) {
        if (style.fill != Colour::none) fill(lines, style.fill);
        if (style.stroke == Colour::none) return;
        double into_pattern = 0;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            if (index > 0 && lines[index].from != lines[index - 1].to) into_pattern = 0;
            into_pattern = draw_dashes(lines[index], style, into_pattern);
        }
    }

    void fill(const std::vector<Line>& outline, Colour colour) {
        for (int y = 0; y < height_; ++y) {
            for (const auto& [from, to] : stretches_within(outline, y + 0.5)) {
                for (int x = std::max(0, static_cast<int>(from.x)); x < width_ && x < to.x; ++x)
                    cover(x, y, std::min(to.x, x + 1.0) - std::max<double>(from.x, x), colour);
            }
        }
    }

    /// The line starts this far into a dash and its gap. Gives the same for its end.
    double draw_dashes(const Line& line, const Style& style, double into_pattern) {
        if (style.dashes.gap == 0) {
            draw_line(line, style);
            return 0;
        }
        const double length = (line.to - line.from).length();
        const double pitch = style.dashes.length + style.dashes.gap;
        const auto along = [&](double distance) {
            return line.from + direction(line.from, line.to) * std::clamp(distance, 0.0, length);
        };
        for (int dash = 0; dash * pitch - into_pattern < length; ++dash) {
            const double start = dash * pitch - into_pattern;
            const double end = start + style.dashes.length;
            if (end >= 0) draw_line({along(start), along(end)}, style);
        }
        return std::fmod(into_pattern + length, pitch);
    }

    /// Each pixel is covered as far as its middle lies within the line.
    void draw_line(const Line& line, const Style& style) {
        const auto [from, to] = line;
        const double radius = style.width / 2;
        const double length = (to - from).length();
        const Point heading = direction(from, to);
        const auto range = [&](double one, double other, int size) {
            return std::pair(std::max(0, static_cast<int>(std::min(one, other) - style.width) - 1),
                             std::min(size - 1, static_cast<int>(std::max(one, other) + style.width) + 1));
        };
        const auto [top, bottom] = range(from.y, to.y, height_);
        for (int y = top; y <= bottom; ++y) {
            // Only the part of a slanting line that comes near this row.
            const auto x_at = [&](double level) {
                return between(from, to, std::clamp((level - from.y) / (to.y - from.y), 0.0, 1.0)).x;
            };
            const double reach = style.width + 1;
            const auto [left, right] =
                from.y == to.y ? range(from.x, to.x, width_) : range(x_at(y - reach), x_at(y + reach), width_);
            for (int x = left; x <= right; ++x) {
                const Point offset = Point{x + 0.5, y + 0.5} - from;
                const double beyond = std::abs(offset.x * heading.x + offset.y * heading.y - length / 2) - length / 2;
                const double aside = std::abs(offset.x * heading.y - offset.y * heading.x);
                double distance = std::max(aside, style.cap == Cap::butt ? beyond + radius : beyond);
                if (style.cap == Cap::round) distance = Point{std::max(beyond, 0.0), aside}.length();
                cover(x, y, radius - distance + 0.5, style.stroke);
            }
        }
    }

    void cover(int x, int y, double share, Colour colour) {
        const auto amount = static_cast<std::uint8_t>(std::ceil(white * std::clamp(share, 0.0, 1.0)));
        std::uint8_t& pixel = pixels_[static_cast<std::size_t>(y) * width_ + x];
        pixel = colour == Colour::paper ? std::max(pixel, amount) : std::min<std::uint8_t>(pixel, white - amount);
    }

    int width_;
    int height_;
    std::vector<std::uint8_t> pixels_;
};

}  // namespace

std::string preview_png(const Scene& puzzle, int width, int height) {
    constexpr double one_pixel = 1;
    const double side = std::round(std::min(width, height) * grid_share);
    Bitmap bitmap(width, height);
    bitmap.paint(inked(puzzle, {(width - side) / 2, (height - side) / 2}, side, one_pixel));
    return bitmap.png();
}

}  // namespace sudoku::scene
