#include "pen.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "sudoku/rules/grid_picture.hpp"

namespace sudoku::book {
namespace {

constexpr double star_pitch = 1.2;

scene::Path star_outline(Point centre, double radius) {
    constexpr int corners = 10;
    constexpr double waist = 0.45;
    scene::Path path;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        const double reach = corner % 2 == 0 ? radius : radius * waist;
        const Point point{centre.x + reach * std::sin(angle), centre.y - reach * std::cos(angle)};
        corner == 0 ? path.move_to(point) : path.line_to(point);
    }
    return path.close();
}

void draw_grid(Canvas& canvas, const scene::Inking& inking, bool in_font) {
    for (const scene::Stroke& stroke : inking.strokes) canvas.stroke(stroke);
    for (const scene::Lettering& lettering : inking.letterings)
        in_font ? canvas.letter(lettering) : canvas.stroke(scene::handwritten(lettering));
}

}  // namespace

void draw_picture(Canvas& canvas, const Grid& puzzle, const Grid* solution, double side, bool in_font) {
    // A picture may be meant for a space smaller than any in a book.
    const double finest = std::min(finest_line, side / puzzle.size() / 25);
    draw_grid(canvas, scene::inked(rules::puzzle_picture(puzzle, solution), {}, side, finest), in_font);
    canvas.end_page();
}

void Pen::turn_page() {
    canvas.end_page();
    if (observe_) observe_(page_, page_count_);
    ++page_;
}

void Pen::turn_to(int page) {
    while (page_ < page) turn_page();
}

void Pen::report_to(PageObserver observe, int page_count) {
    observe_ = std::move(observe);
    page_count_ = page_count;
}

double Pen::write(const Paragraph& paragraph, Point corner) {
    if (paragraph.text.empty()) return corner.y;
    canvas.write(paragraph, corner);
    return corner.y + canvas.measure(paragraph).height;
}

double Pen::write_line(const std::string& text, Type type, Point start, double width, Align align) {
    if (text.empty()) return 0;
    Paragraph line{text, type, width, align, 1};
    std::ranges::replace(line.text, '\n', ' ');
    const Extent extent = canvas.measure(line);
    canvas.write(line, {start.x, start.y - extent.baseline});
    return extent.width;
}

double Pen::width_of(const std::string& text, Type type) {
    constexpr double unbounded = 1e5;
    return canvas.measure({text, type, unbounded}).width;
}

double Pen::widest_word(const Paragraph& paragraph) {
    double widest = 0;
    std::istringstream text(paragraph.text);
    for (std::string word; text >> word;) widest = std::max(widest, width_of(word, paragraph.type));
    return widest;
}

Paragraph Pen::shrunk_to_fit(Paragraph paragraph) {
    constexpr double step = 0.92;
    // A script without spaces is one long word, which may break anywhere.
    const double least_for_a_word = paragraph.type.size * 0.6;
    const auto fits = [&] {
        const Extent extent = canvas.measure(paragraph);
        if (extent.cut || extent.lines > paragraph.most_lines) return false;
        return paragraph.type.size <= least_for_a_word || widest_word(paragraph) <= paragraph.width;
    };
    while (paragraph.type.size * step >= design.small().size && !fits()) paragraph.type.size *= step;
    return paragraph;
}

void Pen::rule(Point start, double length, double width) {
    canvas.stroke({scene::Path().move_to(start).line_to({start.x + length, start.y}), width});
}

void Pen::stars(int count, Point start, double size) {
    for (int star = 0; star < logic::max_stars; ++star) {
        const scene::Path outline =
            star_outline({start.x + size * (star * star_pitch + 0.5), start.y - size * 0.4}, size / 2);
        if (star < count) canvas.fill(outline);
        canvas.stroke({outline, std::max(finest_line, size / 20), scene::Stroke::Cap::round});
    }
}

double Pen::stars_width(double size) {
    return size * ((logic::max_stars - 1) * star_pitch + 1);
}

void Pen::grid(const Grid& puzzle, const Grid* solution, const Box& box) {
    const double finest = design.large_print ? 1.5 * finest_line : finest_line;
    draw_grid(canvas, scene::inked(rules::puzzle_picture(puzzle, solution), box.corner, box.width, finest), true);
}

void Pen::page_number() {
    const Type type{design.small().size * 1.1, true};
    write_line(std::to_string(page_), type, {area().corner.x, design.page.height - design.edge}, area().width,
               Design::is_right_hand(page_) ? Align::right : Align::left);
}

void Pen::running_head(const std::string& book_title, const std::string& section) {
    const bool right_hand = Design::is_right_hand(page_);
    const Type type{design.small().size, false, !design.large_print};
    const Point start{area().corner.x, design.edge + type.size * 0.8};
    write_line(right_hand ? section : book_title, type, start, area().width, right_hand ? Align::right : Align::left);
    rule({start.x, start.y + type.size * 0.7}, area().width, finest_line);
    page_number();
}

}  // namespace sudoku::book
