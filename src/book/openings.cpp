// The pages that stand alone: the title, and the openings of the chapters and the answers.
#include <algorithm>
#include <stdexcept>

#include "pages.hpp"
#include "sentences.hpp"

namespace sudoku::book {
namespace {

/// How far down its page an opening starts.
constexpr double opening_drop = 0.24;

struct StarRange {
    void add(const Chapter& chapter) {
        for (const Puzzle& puzzle : chapter.puzzles) {
            fewest = std::min(fewest, puzzle.stars());
            most = std::max(most, puzzle.stars());
            ++puzzles;
        }
    }

    int fewest = logic::max_stars;
    int most = 1;
    int puzzles = 0;
};

/// Large type follows the page, and not the reader's eyes.
Type display_type(const Pen& pen, double share_of_width) {
    return {std::min(pen.area().width, pen.area().height * 0.75) * share_of_width, true};
}

/// One box of a grid, with a few clues.
void draw_emblem(Pen& pen, Point corner, double side) {
    constexpr std::string_view cells = "1.7.5..94";
    constexpr int across = 3;
    const double cell = side / across;
    scene::Path lines;
    for (int line = 1; line < across; ++line) {
        lines.move_to({corner.x + line * cell, corner.y}).line_to({corner.x + line * cell, corner.y + side});
        lines.move_to({corner.x, corner.y + line * cell}).line_to({corner.x + side, corner.y + line * cell});
    }
    pen.canvas.stroke({lines, std::max(finest_line, cell / 45)});
    pen.canvas.stroke({scene::Path().rectangle({corner, side, side}), cell / 14, scene::Stroke::Cap::square});
    for (int index = 0; index < across * across; ++index) {
        const int row = index / across;
        const Point at{corner.x + index % across * cell, corner.y + row * cell};
        if (cells[index] != '.')
            pen.canvas.letter({{cells[index]}, {at.x + cell / 2, at.y + cell / 2}, cell * 0.46, true});
    }
}

/// Breaks it into lines of even length. Gives the y below it.
double write_centred(Pen& pen, Paragraph paragraph, double y) {
    const Extent whole = pen.canvas.measure(paragraph);
    const auto keeps_lines = [&](double width) {
        const Extent extent =
            pen.canvas.measure({paragraph.text, paragraph.type, width, Align::centre, paragraph.most_lines});
        return extent.lines == whole.lines && !extent.cut && width >= pen.widest_word(paragraph);
    };
    while (whole.lines > 1 && paragraph.width > 2 * paragraph.type.size &&
           keeps_lines(paragraph.width - paragraph.type.size))
        paragraph.width -= paragraph.type.size;
    return pen.write(paragraph, {pen.area().corner.x + (pen.area().width - paragraph.width) / 2, y});
}

void draw_imprint(Pen& pen, const Book& book) {
    const Box area = pen.area();
    const Paragraph imprint{book.imprint, pen.design.small(), area.width};
    const double height = pen.canvas.measure(imprint).height;
    if (height > area.height) throw std::runtime_error(std::string(pen.words("the imprint does not fit on its page")));
    pen.write(imprint, {area.corner.x, area.corner.y + area.height - height});
}

/// Gives the y below it.
double draw_opening_title(Pen& pen, const std::string& above, const std::string& title) {
    const Box area = pen.area();
    const double body = pen.design.body;
    double y = area.corner.y + area.height * (pen.design.large_print ? opening_drop / 2 : opening_drop);
    pen.write_line(above, {body, false, true}, {area.corner.x, y}, area.width, Align::centre);
    const Paragraph heading = pen.shrunk_to_fit({title, display_type(pen, 0.115), area.width, Align::centre, 3});
    y = write_centred(pen, heading, y + body);
    pen.rule({area.corner.x + area.width / 2 - 2 * body, y + 1.2 * body}, 4 * body, body / 5);
    return y + 2.4 * body;
}

/// In a narrow column, and only if the page has room. Gives the y below it.
double draw_opening_text(Pen& pen, std::string_view text, Type type, double y) {
    const Box area = pen.area();
    const double width = std::min(area.width, 22 * pen.design.body);
    const Paragraph paragraph{std::string(text), type, width, Align::centre};
    if (y + pen.canvas.measure(paragraph).height > area.corner.y + area.height) return y;
    return write_centred(pen, paragraph, y);
}

}  // namespace

void draw_title_page(Pen& pen, const Book& book) {
    StarRange range;
    for (const Chapter& chapter : book.chapters) range.add(chapter);
    const std::string counted = count_and_levels(pen.words, range.puzzles, range.fewest, range.most);

    const Box area = pen.area();
    const Type large = display_type(pen, 0.135);
    const Paragraph title = pen.shrunk_to_fit({book.title, large, area.width, Align::centre, 3});
    const Type medium{std::max(large.size * 0.34, pen.design.small().size)};
    const Paragraph subtitle =
        pen.shrunk_to_fit({book.subtitle.value_or(counted), medium, area.width, Align::centre, 3});
    const Paragraph author = pen.shrunk_to_fit({book.author, {medium.size, false, true}, area.width, Align::centre, 2});

    double y = write_centred(pen, title, area.corner.y + area.height * 0.1);
    y = write_centred(pen, subtitle, y + medium.size);
    const double author_top = area.corner.y + area.height - pen.canvas.measure(author).height;
    const double side = std::min(large.size * 3.2, (author_top - y) * 0.6);
    if (side > large.size)
        draw_emblem(pen, {area.corner.x + (area.width - side) / 2, y + (author_top - y - side) * 0.42}, side);
    write_centred(pen, author, author_top);
    pen.turn_page();
    draw_imprint(pen, book);
    pen.turn_page();
}

void draw_chapter_opening(Pen& pen, const ChapterPlan& plan, int ordinal) {
    const Catalog& words = pen.words;
    const double body = pen.design.body;
    StarRange range;
    range.add(*plan.chapter);
    double y = draw_opening_title(pen, words("Chapter {number}", ordinal), plan.chapter->title);
    if (range.fewest == range.most) {
        const double size = 1.5 * body;
        pen.stars(range.most, {pen.area().corner.x + (pen.area().width - Pen::stars_width(size)) / 2, y + size}, size);
        y += size + 1.6 * body;
    }
    const std::string numbers = plan.count() == 1
                                    ? words("Puzzle {number}", plan.first_number)
                                    : words("Puzzles {first} to {last}", plan.first_number, plan.last_number());
    y = draw_opening_text(pen, numbers, pen.design.type(1.15, true), y) + 0.7 * body;
    const std::string promise = range.fewest == range.most
                                    ? std::string(level_promise(words, range.most))
                                    : count_and_levels(words, range.puzzles, range.fewest, range.most);
    draw_opening_text(pen, promise, pen.design.type(1), y);
    pen.turn_page();
}

void draw_answers_opening(Pen& pen) {
    const double y = draw_opening_title(pen, "", std::string(pen.words("Answers")));
    draw_opening_text(pen, pen.words("The clues are in bold type. Above each answer stands the page of its puzzle."),
                      pen.design.type(1), y);
    pen.turn_page();
}

}  // namespace sudoku::book
