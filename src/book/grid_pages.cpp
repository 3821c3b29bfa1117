// The pages of puzzles and of answers.
#include <algorithm>

#include "pages.hpp"
#include "sentences.hpp"
#include "sudoku/book/wording.hpp"
#include "sudoku/rules/plan.hpp"

namespace sudoku::book {
namespace {

struct Label {
    const Puzzle& puzzle;
    std::string number;
    std::optional<int> answer_page;
};

void draw_label_beside(Pen& pen, const Label& label, const Box& box) {
    const Design& design = pen.design;
    const double body = design.body;
    const auto [left, top] = box.corner;
    const double bottom = top + box.height;
    const Paragraph number = pen.shrunk_to_fit({label.number, design.type(3, true), box.width, Align::left, 1});
    pen.write_line(number.text, number.type, {left, top + 2.2 * body}, box.width);
    pen.stars(label.puzzle.stars(), {left, top + 3.9 * body}, 0.85 * body);
    double y =
        pen.write({level_title(pen.words, label.puzzle.stars()), design.small(), box.width}, {left, top + 4.4 * body});
    y = pen.write({kind_title(pen.words, label.puzzle.clues.rules()), design.small(), box.width}, {left, y});

    double foot = bottom;
    if (label.answer_page) {
        const Paragraph reference{pen.words("Answer on page {page}", *label.answer_page), design.small(), box.width};
        const Extent extent = pen.canvas.measure(reference);
        foot -= extent.height;
        pen.write(reference, {left, foot});
        pen.canvas.link({{left, foot}, extent.width, extent.height}, *label.answer_page);
    }
    const int lines = static_cast<int>((foot - y - body) / (caption_line * body));
    if (lines > 0)
        pen.write(pen.shrunk_to_fit({label.puzzle.caption, design.type(1), box.width, Align::left, lines}),
                  {left, y + 0.8 * body});
}

/// The number, the stars, and as much else as the line has room for.
void draw_label_above(Pen& pen, const Label& label, const Box& box) {
    const Design& design = pen.design;
    const double body = design.body;
    const double left = box.corner.x;
    const double baseline = box.corner.y + (number_line - 0.7) * body;
    const bool wide = box.width > 24 * body;
    const double star_size = std::min(body * (wide ? 0.95 : 0.72), box.width / 14);
    double x = left + pen.write_line(label.number, design.type(wide ? 2.1 : 1.5, true), {left, baseline}, box.width) +
               0.7 * body;
    if (x + Pen::stars_width(star_size) < left + box.width) pen.stars(label.puzzle.stars(), {x, baseline}, star_size);
    x += Pen::stars_width(star_size) + 0.7 * body;

    const std::string kind = kind_title(pen.words, label.puzzle.clues.rules());
    const double kind_width = kind.empty() ? 0 : pen.width_of(kind, design.small()) + body;
    double room = left + box.width - x;
    if (label.answer_page) {
        std::string reference = pen.words("Answer on page {page}", *label.answer_page);
        if (pen.width_of(reference, design.small()) + kind_width > room)
            reference = pen.words("p. {page}", *label.answer_page);
        if (pen.width_of(reference, design.small()) < room) {
            const double width = pen.write_line(reference, design.small(), {left, baseline}, box.width, Align::right);
            pen.canvas.link({{left + box.width - width, baseline - body}, width, 1.3 * body}, *label.answer_page);
            room -= width;
        }
    }
    if (kind_width < room) pen.write_line(kind, design.small(), {x, baseline}, room);
    const Paragraph caption = pen.shrunk_to_fit({label.puzzle.caption, design.type(1), box.width, Align::left, 1});
    pen.write_line(caption.text, caption.type, {left, baseline + caption_line * body}, box.width);
}

void draw_answer_label(Pen& pen, int number, int puzzle_page, const Box& box) {
    const double body = pen.design.body;
    const Point start{box.corner.x, box.corner.y + box.height - 0.45 * body};
    const double room =
        box.width - pen.write_line(std::to_string(number), pen.design.type(1.05, true), start, box.width) - body / 2;
    for (const std::string& reference : {pen.words("Page {page}", puzzle_page), pen.words("p. {page}", puzzle_page)}) {
        if (pen.width_of(reference, pen.design.small()) > room) continue;
        pen.write_line(reference, pen.design.small(), start, box.width, Align::right);
        break;
    }
    pen.canvas.link(box, puzzle_page);
}

/// Cages whose sums would be too small to read only get in the way of an answer.
Grid clues_for_answer(const Grid& clues, double side) {
    constexpr double least_caged_cell = 8.5 * millimetre;
    if (clues.rules().sums().empty() || side >= least_caged_cell * clues.size()) return clues;
    rules::Plan plan = rules::Plan::of(clues.rules());
    std::erase_if(plan.constraints, [](const Constraint& each) { return each.rule->shape == rules::Shape::cage; });
    return clues.under(**rules::compile(plan));
}

/// Calls `draw(index, slot)` for each of a chapter's grids, on its page.
void for_each_slot(Pen& pen, const Run& run, int count, const auto& head, const auto& draw) {
    const int a_page = run.arrangement.count();
    for (int first = 0; first < count; first += a_page) {
        head();
        for (int index = first; index < std::min(first + a_page, count); ++index)
            draw(index, run.arrangement.slot(pen.page(), index - first));
        pen.turn_page();
    }
}

}  // namespace

void draw_puzzles(Pen& pen, const Book& book, const ChapterPlan& plan) {
    const auto head = [&] { pen.running_head(book.title, plan.chapter->title); };
    for_each_slot(pen, plan.puzzles, plan.count(), head, [&](int index, const Slot& slot) {
        const Label label{plan.chapter->puzzles[index], std::to_string(plan.first_number + index),
                          plan.answers ? std::optional(plan.answers->page_of(index)) : std::nullopt};
        plan.puzzles.arrangement.label_beside() ? draw_label_beside(pen, label, slot.label)
                                                : draw_label_above(pen, label, slot.label);
        pen.grid(label.puzzle.clues, nullptr, slot.grid);
    });
}

void draw_answers(Pen& pen, const Book& book, const ChapterPlan& plan) {
    const auto head = [&] { pen.running_head(book.title, pen.words("Answers: {chapter}", plan.chapter->title)); };
    for_each_slot(pen, *plan.answers, plan.count(), head, [&](int index, const Slot& slot) {
        const Puzzle& puzzle = plan.chapter->puzzles[index];
        draw_answer_label(pen, plan.first_number + index, plan.puzzles.page_of(index), slot.label);
        pen.grid(clues_for_answer(puzzle.clues, slot.grid.width), &puzzle.solution, slot.grid);
    });
}

}  // namespace sudoku::book
