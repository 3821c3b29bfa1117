#include "design.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include "sudoku/i18n/names.hpp"

namespace sudoku::book {
namespace {

constexpr double large_type = 16;
constexpr double smallest_type = 7;
/// The room for the running head and for the page number, in lines of small type.
constexpr double head_room = 3.6;
constexpr double foot_room = 2.8;
/// In sizes of running text.
constexpr double gap_between_grids = 2.2;
constexpr double side_label_width = 8;
constexpr double answer_label_height = 1.5;

/// The sides of a cell.
struct CellSizes {
    double least;
    double comfortable;
    double most;
};

/// A cage's sum is a quarter as large as a digit, so a killer needs larger cells.
CellSizes cell_sizes(const Design& design, Arrangement::Content content, bool caged) {
    const bool answers = content == Arrangement::Content::answers;
    double comfortable = answers ? 4.3 : 8.2;
    if (caged && !answers) comfortable = 10;
    if (design.large_print) comfortable = answers ? 8.5 : 15;
    const double least = answers || !caged ? 3 : 5;
    return {least * millimetre, comfortable * millimetre, (answers ? 14 : 26) * millimetre};
}

double gutter_for(int page_count) {
    constexpr int pages_a_step = 150;
    constexpr int most_steps = 4;
    return (2 + std::min(page_count / pages_a_step, most_steps)) * inch / 8;
}

bool has_cages(const Puzzle& puzzle) {
    return !puzzle.clues.rules().sums().empty();
}

int largest_grid(const Chapter& chapter) {
    return std::ranges::max(chapter.puzzles, {}, [](const Puzzle& puzzle) { return puzzle.clues.size(); }).clues.size();
}

}  // namespace

Design::Design(const Format& format, int page_count) : page(format.page), large_print(format.large_print) {
    const double shorter = std::min(page.width, page.height);
    const double usual_body = std::clamp(10 * std::sqrt(shorter / a5.width), 8.0, 24.0);
    body = large_print ? std::max(large_type, usual_body) : usual_body;
    const double usual_margin = std::max(shorter * 0.085, inch * 3 / 8);
    outer = format.margin.value_or(usual_margin);
    inner = outer + format.gutter.value_or(gutter_for(page_count));
    edge = format.margin.value_or(usual_margin);
}

Type Design::small() const {
    return {std::max(body * (large_print ? 1 : 0.8), smallest_type)};
}

Box Design::text_area(int number) const {
    const double top = edge + head_room * small().size;
    const double bottom = edge + foot_room * small().size;
    return {{is_right_hand(number) ? inner : outer, top}, page.width - inner - outer, page.height - top - bottom};
}

Arrangement::Arrangement(const Design& design, int count, int columns, bool label_beside, double label_size)
    : design_(design), count_(count), columns_(columns), label_beside_(label_beside), label_size_(label_size) {
    const Box area = design.text_area(1);
    const double gap = gap_between_grids * design.body;
    const double width = (area.width - gap * (columns - 1)) / columns;
    const double height = (area.height - (label_beside ? gap : gap * 0.5) * (rows() - 1)) / rows();
    side_ = label_beside ? std::min(width - label_size, height) : std::min(width, height - label_size);
}

Arrangement Arrangement::roomiest(const Design& design, const Chapter& chapter, Content content, int count) {
    const bool captioned = std::ranges::any_of(chapter.puzzles, [](const Puzzle& p) { return !p.caption.empty(); });
    const double puzzle_label = number_line + (captioned ? caption_line : 0);
    const double above = design.body * (content == Content::answers ? answer_label_height : puzzle_label);
    Arrangement best(design, count, 1, false, above);
    const auto consider = [&](const Arrangement& other) { best = other.side_ > best.side_ ? other : best; };
    for (int columns = 2; columns <= count; ++columns) consider({design, count, columns, false, above});
    if (content == Content::puzzles) consider({design, count, 1, true, side_label_width * design.body});
    return best;
}

Arrangement Arrangement::choose(const Catalog& words, const Design& design, const Chapter& chapter, Content content,
                                std::optional<int> count) {
    constexpr std::array usual_counts = {2, 4, 6, 9, 12};
    const int size = largest_grid(chapter);
    const CellSizes cells = cell_sizes(design, content, std::ranges::any_of(chapter.puzzles, has_cages));
    // Small grids are for small hands, which write large.
    const double wanted = cells.comfortable * std::max(size, (size + usual_size + 1) / 2);

    Arrangement chosen = roomiest(design, chapter, content, count.value_or(1));
    for (const int more : usual_counts) {
        if (count || (content == Content::puzzles && (design.large_print || more > most_per_page))) break;
        const Arrangement denser = roomiest(design, chapter, content, more);
        if (denser.side_ >= wanted) chosen = denser;
    }
    if (chosen.side_ < cells.least * size) {
        const std::string name = i18n::size_name(size);
        throw std::runtime_error(
            content == Content::puzzles
                ? words.plural("{count} puzzle of {size} would be too small to read; try a larger --page",
                               "{count} puzzles of {size} on a page would be too small to read; try a larger --page "
                               "or a lower --per-page",
                               chosen.count_, name)
                : words.plural("{count} answer of {size} would be too small to read; try a larger --page",
                               "{count} answers of {size} on a page would be too small to read; try a larger --page "
                               "or a lower --answers-per-page",
                               chosen.count_, name));
    }
    chosen.side_ = std::min(chosen.side_, cells.most * size * std::max(1.0, design.body / large_type));
    return chosen;
}

Slot Arrangement::slot(int page, int index) const {
    const Box area = design_.text_area(page);
    const int row = index / columns_;
    const double height = label_beside_ ? side_ : side_ + label_size_;
    // Spare height goes between the rows, up to a point, and the rest above and below them.
    const double spare = area.height - rows() * height;
    const double row_gap = rows() == 1 ? 0 : std::min(spare / (rows() - 1), std::max(spare / rows(), 3 * design_.body));
    const double top = area.corner.y + (spare - row_gap * (rows() - 1)) * 0.4 + row * (height + row_gap);

    if (label_beside_) {
        const double label_width = std::min(area.width - side_, label_size_ * 1.8);
        const double left = area.corner.x + (area.width - side_ - label_width) / 2;
        return {{{left + label_width, top}, side_, side_}, {{left, top}, label_width - design_.body, side_}};
    }
    const double unused = area.width - columns_ * side_;
    const double gap =
        columns_ == 1 ? 0 : std::min(unused / (columns_ - 1), std::max(unused / columns_, 4 * design_.body));
    const int in_row = std::min(columns_, count_ - row * columns_);
    const double left =
        area.corner.x + (area.width - in_row * side_ - (in_row - 1) * gap) / 2 + index % columns_ * (side_ + gap);
    return {{{left, top + label_size_}, side_, side_}, {{left, top}, side_, label_size_}};
}

}  // namespace sudoku::book
