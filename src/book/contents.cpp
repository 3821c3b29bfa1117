#include <algorithm>

#include "pages.hpp"
#include "sudoku/book/wording.hpp"

namespace sudoku::book {
namespace {

// In ems.
constexpr double contents_pitch = 2.7;
constexpr double first_contents_baseline = 2;
constexpr double heading_room = 4.6;

/// The rules and the answers.
constexpr int lines_beside_chapters = 2;

struct ContentsLine {
    std::string title;
    std::string remark;
    int page;
};

int contents_lines_per_page(const Design& design) {
    const double height = design.text_area(1).height - heading_height(design);
    return std::max(1, static_cast<int>(height / (contents_pitch * design.em)));
}

void draw_contents_line(Pen& pen, const ContentsLine& line, double baseline) {
    constexpr double title_scale = 1.15;
    constexpr double remark_scale = 0.95;
    // In ems.
    constexpr double number_room = 3;
    constexpr double space_before_dots = 0.6;
    constexpr double dot_diameter = 1.0 / 11;
    constexpr double dots_apart = 0.5;
    constexpr double link_above_baseline = 1.3;
    constexpr double link_height = 2;
    const Box area = pen.area();
    const double em = pen.design.em;
    const Type type = pen.design.type(title_scale, !line.remark.empty());
    const double number_width = number_room * em;
    const double remark_width = line.remark.empty() ? 0 : pen.width_of(line.remark, pen.design.type(remark_scale)) + em;
    const bool has_room = pen.width_of(line.title, type) + remark_width + number_width < area.width;

    double x = area.corner.x + pen.write_line(line.title, type, {area.corner.x, baseline}, area.width - number_width);
    if (has_room) pen.write_line(line.remark, pen.design.type(remark_scale), {x + em, baseline}, remark_width);
    x += has_room ? remark_width : 0;
    pen.write_line(std::to_string(line.page), pen.design.type(title_scale), {area.corner.x, baseline}, area.width,
                   Align::right);

    // From the right, so that the dots of all lines stand below each other.
    const Point dots_end{area.corner.x + area.width - number_width, baseline};
    if (dots_end.x > x + em)
        pen.canvas.draw(scene::Path().move_to(dots_end).line_to({x + space_before_dots * em, baseline}),
                        {.stroke = scene::Colour::ink,
                         .width = dot_diameter * em,
                         .cap = scene::Cap::round,
                         .dashes = {.gap = dots_apart * em}});
    pen.canvas.link({{area.corner.x, baseline - link_above_baseline * em}, area.width, link_height * em}, line.page);
}

}  // namespace

double heading_height(const Design& design) {
    return heading_room * design.em;
}

double draw_heading(Pen& pen, std::string_view heading) {
    constexpr double scale = 2.2;
    // In ems.
    constexpr double baseline = 2;
    constexpr double bar_top = 3.2;
    const Box area = pen.area();
    const double em = pen.design.em;
    const Paragraph fitted =
        pen.shrunk_to_fit({std::string(heading), pen.design.type(scale, true), area.width, Align::left, 1});
    pen.write_line(fitted.text, fitted.type, {area.corner.x, area.corner.y + baseline * em}, area.width);
    pen.heading_bar({area.corner.x, area.corner.y + bar_top * em});
    return area.corner.y + heading_height(pen.design);
}

int count_contents_pages(const Design& design, const Book& book) {
    const int lines = static_cast<int>(book.chapters.size()) + lines_beside_chapters;
    return (lines + contents_lines_per_page(design) - 1) / contents_lines_per_page(design);
}

void draw_contents(Pen& pen, const Book& book, const Plan& plan) {
    const Catalog& words = pen.words;
    std::vector<ContentsLine> lines = {{std::string(words("How to play")), "", plan.rules_page}};
    for (const ChapterPlan& each : plan.chapters) {
        const std::string numbers = puzzle_numbers(words, each.first_number, each.last_number());
        lines.push_back({each.chapter->title, numbers, each.opening_page});
    }
    if (plan.answers_page) lines.push_back({std::string(words("Answers")), "", *plan.answers_page});

    const auto per_page = static_cast<std::size_t>(contents_lines_per_page(pen.design));
    for (std::size_t first = 0; first < lines.size(); first += per_page) {
        double baseline = draw_heading(pen, words("Contents")) + first_contents_baseline * pen.design.em;
        if (first == 0) {
            pen.page_number();
        } else {
            pen.running_head(book.title, std::string(words("Contents")));
        }
        for (std::size_t index = first; index < std::min(first + per_page, lines.size()); ++index) {
            draw_contents_line(pen, lines[index], baseline);
            baseline += contents_pitch * pen.design.em;
        }
        pen.turn_page();
    }
}

}  // namespace sudoku::book
