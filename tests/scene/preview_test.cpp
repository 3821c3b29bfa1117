#include "sudoku/scene/system/preview.hpp"

#include <set>

#include <gmock/gmock.h>
#include <png.h>

#include "sudoku/rules/grid_picture.hpp"
#include "support/puzzles.hpp"

namespace sudoku::scene {
namespace {

/// Row by row, a byte a pixel.
std::string decoded_preview(const Grid& puzzle, int width, int height) {
    const std::string png = preview_png(rules::puzzle_picture(puzzle), width, height);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&image, png.data(), png.size()), 0);
    std::string pixels(static_cast<std::size_t>(image.width) * image.height, '\0');
    EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
    return pixels;
}

TEST(Preview, HasInkInTheCellsWithClues) {
    const std::string pixels = decoded_preview(test::grid(test::small), 400, 200);
    ASSERT_EQ(pixels.size(), 400U * 200);
    std::string inked;
    for (int cell = 0; cell < 16; ++cell) {
        std::string inside;
        for (int y = 8; y < 37; ++y)
            inside += pixels.substr((10 + cell / 4 * 45 + y) * 400 + 110 + cell % 4 * 45 + 8, 29);
        inked += inside.find('\0') == std::string::npos ? '.' : '#';
    }
    EXPECT_EQ(inked, "#...#.#.#..#..##");
    EXPECT_EQ(pixels.substr(100 * 400 + 109, 2), std::string("\xFF\0", 2));
}

TEST(Preview, EverySymbolHasAShapeOfItsOwn) {
    std::set<std::string> pictures;
    for (Digit digit = blank; digit <= max_size; ++digit) {
        Grid puzzle(*Ruleset::of_size(max_size));
        puzzle.set(0, digit);
        pictures.insert(decoded_preview(puzzle, 300, 300));
    }
    EXPECT_EQ(pictures.size(), 17U);
}

}  // namespace
}  // namespace sudoku::scene
