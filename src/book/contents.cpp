#include <algorithm>

#include "pages.hpp"

namespace sudoku::book {
namespace {

constexpr double contents_pitch = 2.7;
/// The rules and the answers.
constexpr int lines_beside_chapters = 2;

struct ContentsLine {
    std::string title;
    std::string remark;
    int page;
};

int contents_lines_a_page(const Design& design) {
    const double height = design.text_area(1).height - heading_height(design);
    return std::max(1, static_cast<int>(height / (contents_pitch * design.body)));
}

void draw_contents_line(Pen& pen, const ContentsLine& line, double baseline) {
    const Box area = pen.area();
    const double body = pen.design.body;
    const Type type = pen.design.type(1.15, !line.remark.empty());
    const double number_width = 3 * body;
    const double remark_width = line.remark.empty() ? 0 : pen.width_of(line.remark, pen.design.type(0.95)) + body;
    const bool has_room = pen.width_of(line.title, type) + remark_width + number_width < area.width;

    double x = area.corner.x + pen.write_line(line.title, type, {area.corner.x, baseline}, area.width - number_width);
    if (has_room) pen.write_line(line.remark, pen.design.type(0.95), {x + body, baseline}, remark_width);
    x += has_room ? remark_width : 0;
    pen.write_line(std::to_string(line.page), pen.design.type(1.15), {area.corner.x, baseline}, area.width,
                   Align::right);

    // From the right, so that the dots of all lines stand below each other.
    const Point dots_end{area.corner.x + area.width - number_width, baseline};
    if (dots_end.x > x + body)
        pen.canvas.stroke({scene::Path().move_to(dots_end).line_to({x + body * 0.6, baseline}), body / 11,
                           scene::Stroke::Cap::round, 0, body / 2});
    pen.canvas.link({{area.corner.x, baseline - 1.3 * body}, area.width, 2 * body}, line.page);
}

}  // namespace

double heading_height(const Design& design) {
    return 4.6 * design.body;
}

double draw_heading(Pen& pen, std::string_view heading) {
    const Box area = pen.area();
    const double body = pen.design.body;
    const Paragraph fitted =
        pen.shrunk_to_fit({std::string(heading), pen.design.type(2.2, true), area.width, Align::left, 1});
    pen.write_line(fitted.text, fitted.type, {area.corner.x, area.corner.y + 2 * body}, area.width);
    pen.rule({area.corner.x, area.corner.y + 3.2 * body}, 4 * body, body / 5);
    return area.corner.y + heading_height(pen.design);
}

int count_contents_pages(const Design& design, const Book& book) {
    const int lines = static_cast<int>(book.chapters.size()) + lines_beside_chapters;
    return (lines + contents_lines_a_page(design) - 1) / contents_lines_a_page(design);
}

void draw_contents(Pen& pen, const Book& book, const Plan& plan) {
    const Catalog& words = pen.words;
    std::vector<ContentsLine> lines = {{std::string(words("How to play")), "", plan.rules_page}};
    for (const ChapterPlan& each : plan.chapters) {
        const std::string numbers = each.count() == 1
                                        ? words("Puzzle {number}", each.first_number)
                                        : words("Puzzles {first} to {last}", each.first_number, each.last_number());
        lines.push_back({each.chapter->title, numbers, each.opening_page});
    }
    if (plan.answers_page) lines.push_back({std::string(words("Answers")), "", *plan.answers_page});

    const auto a_page = static_cast<std::size_t>(contents_lines_a_page(pen.design));
    for (std::size_t first = 0; first < lines.size(); first += a_page) {
        double baseline = draw_heading(pen, words("Contents")) + 2 * pen.design.body;
        first == 0 ? pen.page_number() : pen.running_head(book.title, std::string(words("Contents")));
        for (std::size_t index = first; index < std::min(first + a_page, lines.size()); ++index) {
            draw_contents_line(pen, lines[index], baseline);
            baseline += contents_pitch * pen.design.body;
        }
        pen.turn_page();
    }
}

}  // namespace sudoku::book
