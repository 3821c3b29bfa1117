// The pages that stand alone: the title, and the openings of the chapters and the answers.
#include <algorithm>
#include <stdexcept>

#include "pages.hpp"
#include "sudoku/book/wording.hpp"

namespace sudoku::book {
namespace {

/// How far down its page an opening starts, as a share of the height.
constexpr double opening_drop = 0.24;
constexpr int most_title_lines = 3;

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
    constexpr double widest_aspect = 0.75;
    return {.size = std::min(pen.area().width, pen.area().height * widest_aspect) * share_of_width, .bold = true};
}

/// One box of a grid, with a few clues.
void draw_emblem(Pen& pen, Point corner, double side) {
    constexpr std::string_view cells = "1.7.5..94";
    constexpr int across = 3;
    // As shares of a cell's side.
    constexpr double line_width = 1.0 / 45;
    constexpr double wall_width = 1.0 / 14;
    constexpr double digit_height = 0.46;
    const double cell = side / across;
    scene::Path lines;
    for (int line = 1; line < across; ++line) {
        lines.move_to({corner.x + line * cell, corner.y}).line_to({corner.x + line * cell, corner.y + side});
        lines.move_to({corner.x, corner.y + line * cell}).line_to({corner.x + side, corner.y + line * cell});
    }
    constexpr scene::Colour ink = scene::Colour::ink;
    pen.canvas.draw(lines, {.stroke = ink, .width = std::max(finest_line, cell * line_width)});
    pen.canvas.draw(scene::Path().rectangle({corner, side, side}), {.stroke = ink, .width = cell * wall_width});
    const scene::Style digit{
        .fill = ink, .font_size = cell * digit_height / scene::digit_height_share, .face = scene::Face::bold};
    for (int index = 0; index < across * across; ++index) {
        const int row = index / across;
        const Point baseline = corner + Point{index % across + 0.5, row + 0.5 + digit_height / 2} * cell;
        if (cells[index] != '.') pen.canvas.draw(scene::Text{baseline, {cells[index]}}, digit);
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
    const Paragraph imprint{book.imprint, pen.design.small_type(), area.width};
    const double height = pen.canvas.measure(imprint).height;
    if (height > area.height) throw std::runtime_error(std::string(pen.words("the imprint does not fit on its page")));
    pen.write(imprint, {area.corner.x, area.corner.y + area.height - height});
}

/// Gives the y below it.
double draw_opening_title(Pen& pen, const std::string& above, const std::string& title) {
    constexpr double title_share = 0.115;
    constexpr double ems_around_bar = 1.2;
    const Box area = pen.area();
    const double em = pen.design.em;
    double y = area.corner.y + area.height * (pen.design.large_print ? opening_drop / 2 : opening_drop);
    pen.write_line(above, {.size = em, .letter_spaced = true}, {area.corner.x, y}, area.width, Align::centre);
    const Paragraph heading =
        pen.shrunk_to_fit({title, display_type(pen, title_share), area.width, Align::centre, most_title_lines});
    y = write_centred(pen, heading, y + em);
    pen.heading_bar({area.corner.x + (area.width - heading_bar_length * em) / 2, y + ems_around_bar * em});
    return y + 2 * ems_around_bar * em;
}

/// In a narrow column, and only if the page has room. Gives the y below it.
double draw_opening_text(Pen& pen, std::string_view text, Type type, double y) {
    constexpr double column_ems = 22;
    const Box area = pen.area();
    const double width = std::min(area.width, column_ems * pen.design.em);
    const Paragraph paragraph{std::string(text), type, width, Align::centre};
    if (y + pen.canvas.measure(paragraph).height > area.corner.y + area.height) return y;
    return write_centred(pen, paragraph, y);
}

}  // namespace

void draw_title_page(Pen& pen, const Book& book) {
    constexpr double title_share = 0.135;
    constexpr double title_drop = 0.1;
    constexpr int most_author_lines = 2;
    // In sizes of the title's type.
    constexpr double subtitle_scale = 0.34;
    constexpr double emblem_scale = 3.2;
    // As shares of the room between the subtitle and the author, and of what the emblem leaves of it.
    constexpr double most_emblem_share = 0.6;
    constexpr double share_above_emblem = 0.42;
    StarRange range;
    for (const Chapter& chapter : book.chapters) range.add(chapter);
    const std::string counted = count_and_levels(pen.words, range.puzzles, range.fewest, range.most);

    const Box area = pen.area();
    const Type large = display_type(pen, title_share);
    const Paragraph title = pen.shrunk_to_fit({book.title, large, area.width, Align::centre, most_title_lines});
    const Type medium{std::max(large.size * subtitle_scale, pen.design.small_type().size)};
    const Paragraph subtitle =
        pen.shrunk_to_fit({book.subtitle.value_or(counted), medium, area.width, Align::centre, most_title_lines});
    const Paragraph author = pen.shrunk_to_fit(
        {book.author, {.size = medium.size, .letter_spaced = true}, area.width, Align::centre, most_author_lines});

    double y = write_centred(pen, title, area.corner.y + area.height * title_drop);
    y = write_centred(pen, subtitle, y + medium.size);
    const double author_top = area.corner.y + area.height - pen.canvas.measure(author).height;
    const double side = std::min(large.size * emblem_scale, (author_top - y) * most_emblem_share);
    if (side > large.size)
        draw_emblem(pen, {area.corner.x + (area.width - side) / 2, y + (author_top - y - side) * share_above_emblem},
                    side);
    write_centred(pen, author, author_top);
    pen.turn_page();
    draw_imprint(pen, book);
    pen.turn_page();
}

void draw_chapter_opening(Pen& pen, const ChapterPlan& plan, int ordinal) {
    constexpr double numbers_scale = 1.15;
    // In ems.
    constexpr double star_size = 1.5;
    constexpr double space_below_stars = 1.6;
    constexpr double space_below_numbers = 0.7;
    const Catalog& words = pen.words;
    const double em = pen.design.em;
    StarRange range;
    range.add(*plan.chapter);
    double y = draw_opening_title(pen, words("Chapter {number}", ordinal), plan.chapter->title);
    if (range.fewest == range.most) {
        const double size = star_size * em;
        pen.stars(range.most, {pen.area().corner.x + (pen.area().width - Pen::stars_width(size)) / 2, y + size}, size);
        y += size + space_below_stars * em;
    }
    const std::string numbers = puzzle_numbers(words, plan.first_number, plan.last_number());
    y = draw_opening_text(pen, numbers, pen.design.type(numbers_scale, true), y) + space_below_numbers * em;
    const std::string advice = range.fewest == range.most
                                   ? std::string(level_advice(words, range.most))
                                   : count_and_levels(words, range.puzzles, range.fewest, range.most);
    draw_opening_text(pen, advice, pen.design.type(1), y);
    pen.turn_page();
}

void draw_answers_opening(Pen& pen) {
    const double y = draw_opening_title(pen, "", std::string(pen.words("Answers")));
    draw_opening_text(pen, pen.words("The clues are in bold type. Above each answer stands the page of its puzzle."),
                      pen.design.type(1), y);
    pen.turn_page();
}

}  // namespace sudoku::book
