#include <algorithm>
#include <set>
#include <stdexcept>

#include "pages.hpp"
#include "sentences.hpp"
#include "sudoku/generate/generate.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/kind.hpp"

namespace sudoku::book {
namespace {

/// Easy, so that it is quick to make. No author is likely to choose this seed.
std::optional<Puzzle> example_of(int size, rules::Kind kind) {
    constexpr std::uint64_t seed = 0x5EED'0F'B00C;
    const generate::Order order{.size = size, .stars = 1, .kind = kind};
    if (generate::obstacle_to(order)) return std::nullopt;
    const std::vector<generate::Puzzle> made = generate::make_run(order, seed, 0, 1, generate::default_attempts(order));
    if (made.empty()) return std::nullopt;
    return Puzzle{made.front().clues, made.front().solution};
}

/// The sizes of one lesson's parts, from its top.
struct LessonShape {
    Paragraph heading;
    Paragraph text;
    double text_top = 0;
    double example_top = 0;
    double example_side = 0;  ///< 0 if the page is too small for one.
    double height = 0;
};

LessonShape shape_of(Pen& pen, const Lesson& lesson, double room) {
    constexpr double least_cell = 3.2 * millimetre;
    const double body = pen.design.body;
    const double width = pen.area().width;
    LessonShape shape{{lesson.heading, pen.design.type(1.25, true), width}, {lesson.text, pen.design.type(1), width}};
    if (!lesson.heading.empty()) shape.text_top = pen.canvas.measure(shape.heading).height + 0.3 * body;
    const double text_room = room - shape.text_top;
    while (pen.canvas.measure(shape.text).height > text_room && shape.text.type.size > pen.design.small().size)
        shape.text.type.size *= 0.95;
    shape.height = shape.text_top + pen.canvas.measure(shape.text).height;
    if (shape.height > room)
        throw std::runtime_error(
            std::string(pen.words("the rules do not fit between the margins; try a larger --page")));
    if (!lesson.example) return shape;

    const int size = lesson.example->clues.size();
    const double cell = body * (!lesson.example->clues.rules().sums().empty() ? 2.8 : 1.6);
    shape.example_top = shape.height + body;
    const double side = std::min({(width - 3 * body) / 2, std::max(size * cell, 11 * body), room - shape.example_top});
    if (side < least_cell * size) return shape;
    shape.example_side = side;
    shape.height = shape.example_top + side;
    return shape;
}

void draw_lesson(Pen& pen, const Lesson& lesson, const LessonShape& shape, double top) {
    const Box area = pen.area();
    pen.write(shape.heading, {area.corner.x, top});
    pen.write(shape.text, {area.corner.x, top + shape.text_top});
    if (shape.example_side == 0) return;

    const double side = shape.example_side;
    const double body = pen.design.body;
    const Point middle{area.corner.x + area.width / 2, top + shape.example_top + side / 2};
    pen.grid(lesson.example->clues, nullptr, {{middle.x - 1.5 * body - side, middle.y - side / 2}, side, side});
    pen.grid(lesson.example->clues, &lesson.example->solution,
             {{middle.x + 1.5 * body, middle.y - side / 2}, side, side});
    const double reach = 0.45 * body;
    pen.canvas.fill(scene::Path()
                        .move_to({middle.x - reach, middle.y - reach})
                        .line_to({middle.x + reach, middle.y})
                        .line_to({middle.x - reach, middle.y + reach})
                        .close());
}

/// Calls `place(lesson, shape, top, starts_page)` for each. No lesson is split.
void flow_lessons(Pen& pen, const std::vector<Lesson>& lessons, const auto& place) {
    const Box area = pen.area();
    double used = heading_height(pen.design);
    for (const Lesson& lesson : lessons) {
        const bool first = &lesson == lessons.data();
        const LessonShape shape = shape_of(pen, lesson, first ? area.height - used : area.height);
        const bool starts_page = used + shape.height > area.height && !first;
        if (starts_page) used = 0;
        place(lesson, shape, area.corner.y + used, starts_page);
        used += shape.height + 2 * pen.design.body;
    }
}

}  // namespace

std::vector<Lesson> lessons_for(const Catalog& words, const Book& book) {
    std::set<int> sizes_used;
    rules::Kind kinds;
    for (const Chapter& chapter : book.chapters) {
        for (const Puzzle& puzzle : chapter.puzzles) {
            sizes_used.insert(puzzle.clues.size());
            kinds.insert(rules::Kind::of(puzzle.clues.rules()));
        }
    }
    const int shown = sizes_used.contains(usual_size) ? usual_size : std::min(*sizes_used.begin(), usual_size);
    std::vector<Lesson> lessons = {
        {"", basic_rule(words, {sizes_used.begin(), sizes_used.end()}), example_of(shown, {})}};
    lessons.push_back(
        {std::string(words("Where to start")),
         std::string(words("Choose a digit that is already frequent. It cannot stand again in the same row or column, "
                           "which often leaves it only one cell in another area. Then look at the rows and columns "
                           "that are nearly full. Use a pencil, and write a digit only when you are sure of it."))});
    for (const rules::Rule* rule : kinds.rules()) {
        constexpr int small = 6;
        lessons.push_back({i18n::capitalized(std::string(words(rule->sentences.name))),
                           std::string(words(rule->sentences.statement)),
                           example_of(rule->sizes.contains(small) ? small : usual_size, {rule})});
    }
    return lessons;
}

int count_rules_pages(Pen& pen, const std::vector<Lesson>& lessons) {
    int pages = 1;
    flow_lessons(pen, lessons,
                 [&](const Lesson&, const LessonShape&, double, bool starts_page) { pages += starts_page ? 1 : 0; });
    return pages;
}

void draw_rules(Pen& pen, const Book& book, const std::vector<Lesson>& lessons) {
    const std::string title(pen.words("How to play"));
    draw_heading(pen, title);
    pen.page_number();
    flow_lessons(pen, lessons, [&](const Lesson& lesson, const LessonShape& shape, double top, bool starts_page) {
        if (starts_page) {
            pen.turn_page();
            pen.running_head(book.title, title);
        }
        draw_lesson(pen, lesson, shape, top);
    });
    pen.turn_page();
}

}  // namespace sudoku::book
