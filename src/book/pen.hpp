#pragma once

#include <string>

#include "design.hpp"

namespace sudoku::book {

using Align = Paragraph::Align;

/// Draws what all pages have in common, and counts them.
class Pen {
public:
    Pen(Canvas& on, const Catalog& language, const Design& with) : canvas(on), words(language), design(with) {}

    int page() const { return page_; }
    Box area() const { return design.text_area(page_); }
    void turn_page();
    /// Leaves the pages before it blank.
    void turn_to(int page);
    void report_to(PageObserver observe, int page_count);

    /// Gives the y below it.
    double write(const Paragraph& paragraph, Point corner);
    /// One line, with its baseline at `start`. Gives its width.
    double write_line(const std::string& text, Type type, Point start, double width, Align align = Align::left);
    double width_of(const std::string& text, Type type);
    double widest_word(const Paragraph& paragraph);
    /// In smaller type if it has too many lines, or a word wider than a line.
    Paragraph shrunk_to_fit(Paragraph paragraph);

    void horizontal_line(Point start, double length, double width);
    /// The short, heavy line below a heading.
    void heading_bar(Point start);
    /// Five stars, of which `count` are filled, with their feet at `start`.
    void stars(int count, Point start, double size);
    static double stars_width(double size);
    void grid(const Grid& puzzle, const Grid* solution, const Box& box);

    void page_number();
    /// The book's title on the left, the section's on the right.
    void running_head(const std::string& book_title, const std::string& section);

    Canvas& canvas;
    const Catalog& words;
    const Design design;

private:
    int page_ = 1;
    int page_count_ = 0;
    PageObserver observe_;
};

inline constexpr scene::Style solid_black{.fill = scene::Colour::ink};
/// In ems.
inline constexpr double heading_bar_length = 4;

/// Thinner lines break up on a digital press.
inline constexpr double finest_line = 0.5;

}  // namespace sudoku::book
