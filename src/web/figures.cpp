#include "figures.hpp"

#include "sudoku/draw/grid_picture.hpp"
#include "sudoku/draw/step_picture.hpp"
#include "sudoku/text/steps.hpp"
#include "sudoku/text/techniques.hpp"

namespace sudoku::web {
namespace {

void open_picture(html::Writer& out, int size, std::string_view description) {
    const int side = draw::picture_side(size);
    out.put<R"(<svg class="picture" viewBox="{} {} {} {}" role="img" aria-label="{}">)">(-draw::margin, -draw::margin,
                                                                                         side, side, description);
}

}  // namespace

void write_figure(html::Writer& out, const Grid& grid, const CellSet& tinted, std::string_view description) {
    open_picture(out, grid.size(), description);
    draw::write_tint(out, grid.shape(), tinted, "tint strong-tint");
    draw::write_grid(out, grid);
    out.put<"</svg>">();
}

void write_step_figure(html::Writer& out, const logic::Position& position, const logic::Step& step) {
    const int size = position.shape().size();
    // With room for the row and column numbers that the reasoning refers to.
    constexpr int gutter = 24;
    const int side = draw::picture_side(size) + gutter;
    out.put<R"(<figure class="step"><svg viewBox="{} {} {} {}" role="img" aria-label="{}"><g class="numbers">)">(
        -draw::margin - gutter, -draw::margin - gutter, side, side, text::technique_name(step.technique));
    for (int line = 0; line < size; ++line) {
        const int middle = line * draw::cell_side + draw::cell_side / 2;
        out.put<R"(<text x="{}" y="-10">{}</text><text x="-16" y="{}">{}</text>)">(middle, line + 1, middle + 5,
                                                                                   line + 1);
    }
    out.put<R"(</g><rect class="ground" width="{}" height="{}"/>)">(size * draw::cell_side, size * draw::cell_side);
    draw::write_grid(out, position.grid());
    draw::write_evidence(out, position, step);
    out.put<R"(</svg><figcaption id="status"><strong>{}.</strong> {}</figcaption></figure>)">(
        text::technique_name(step.technique), text::describe(position.shape(), step));
}

}  // namespace sudoku::web
