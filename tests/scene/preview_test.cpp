#include "sudoku/scene/system/preview.hpp"

#include <set>

#include <gmock/gmock.h>
#include <png.h>

#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/plan.hpp"
#include "support/drawings.hpp"
#include "support/puzzles.hpp"

namespace sudoku::scene {
namespace {

/// Row by row, a byte a pixel.
std::string decoded_preview(const Scene& scene, int width, int height) {
    const std::string png = preview_png(scene, width, height);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_NE(png_image_begin_read_from_memory(&image, png.data(), png.size()), 0);
    std::string pixels(static_cast<std::size_t>(image.width) * image.height, '\0');
    EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr), 0);
    return pixels;
}

TEST(Preview, HasInkInTheCellsWithClues) {
    const std::string pixels = decoded_preview(rules::puzzle_picture(test::grid(test::small)), 400, 200);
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
        pictures.insert(decoded_preview(rules::puzzle_picture(puzzle), 300, 300));
    }
    EXPECT_EQ(pictures.size(), 17U);
}

/// At 404 pixels, a 4x4 grid with a margin has a pixel to a unit, and its corner at this one.
constexpr int side_with_margin = 404;
constexpr int corner_with_margin = 82;

bool is_black(const std::string& pixels, int x, int y) {
    return pixels.at((corner_with_margin + y) * side_with_margin + corner_with_margin + x) == '\0';
}

TEST(Preview, KeepsAMarginAndShowsEveryShape) {
    const Grid empty(*Ruleset::of_size(4));
    Scene scene = rules::blank_picture(empty.layout());
    test::add_outside_clues(scene);
    rules::add_grid(scene, empty);
    const std::string pixels = decoded_preview(scene, side_with_margin, side_with_margin);
    EXPECT_TRUE(is_black(pixels, 0, 200) && is_black(pixels, 240, 200)) << "the outer walls";
    EXPECT_TRUE(is_black(pixels, -30, 30) && is_black(pixels, -48, 30) && !is_black(pixels, -48, 12)) << "the disc";
    EXPECT_TRUE(is_black(pixels, -30, 88) && !is_black(pixels, -30, 95)) << "the 8";
    EXPECT_TRUE(is_black(pixels, -30, 157) && !is_black(pixels, -45, 157)) << "the arrow's head";
    EXPECT_TRUE(is_black(pixels, 120, 100) && !is_black(pixels, 120, 120)) << "the dot covers the walls";
}

TEST(Preview, AThermometerIsAnOutlineThatWritingFitsIn) {
    rules::Plan plan{.size = 4};
    plan.add(rules::thermometer, {0, 1, 2});
    Scene scene = rules::puzzle_picture(Grid(**rules::compile(plan)));
    scene.keep_margin(rules::cell_side);
    const std::string pixels = decoded_preview(scene, side_with_margin, side_with_margin);
    const auto inked_rows = [&](int x) {
        std::vector<int> rows;
        for (int y = 4; y < 56; ++y) {
            if (pixels.at((corner_with_margin + y) * side_with_margin + corner_with_margin + x) != '\xFF')
                rows.push_back(y);
        }
        return rows;
    };
    EXPECT_THAT(inked_rows(30), testing::ElementsAre(7, 8, 51, 52)) << "the bulb";
    EXPECT_THAT(inked_rows(90), testing::ElementsAre(20, 21, 22, 37, 38, 39)) << "the tube";
}

}  // namespace
}  // namespace sudoku::scene
