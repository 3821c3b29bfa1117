#include "sudoku/scene/svg.hpp"

#include <gmock/gmock.h>

namespace sudoku::scene {
namespace {

TEST(Svg, WritesEachKindOfShape) {
    using scene::Role;
    scene::Scene scene{{{-4, -4}, 10, 20.25}};
    scene.add(scene::Path{Role::tint}
                  .rectangle({{0, 0.5}, 2, 3})
                  .move_to({1, 1})
                  .curve_to({2, 2}, {3, 1})
                  .line_to({-0.04, 2}));
    scene.add(scene::Text{Role::candidate, {1, 2}, 9, "<"});
    scene.add(scene::Text{Role::candidate, {3, 4}, 9, "2"});
    scene.add(scene::Circle{Role::witness, {1, 2}, 3});
    html::Writer out;
    write_svg(out, scene, "");
    EXPECT_EQ(
        std::move(out).finish(),
        R"(<svg viewBox="-4 -4 10 20.3" aria-hidden="true"><path class="tint" d="M0 0.5h2v3h-2zM1 1Q2 2 3 1L0 2"/>)"
        R"(<g class="candidates" font-size="9"><text x="1" y="2">&lt;</text><text x="3" y="4">2</text></g>)"
        R"(<circle class="witness" cx="1" cy="2" r="3"/></svg>)");
}

}  // namespace
}  // namespace sudoku::scene
