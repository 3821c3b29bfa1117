#include "design.hpp"

#include <array>
#include <cmath>
#include <stdexcept>

#include "sudoku/i18n/names.hpp"

namespace sudoku::book {
namespace {

// Sizes of type, in points.
constexpr double type_on_a5 = 10;
constexpr double least_running_type = 8;
constexpr double most_running_type = 24;
constexpr double large_type = 16;
constexpr double smallest_type = 7;
/// The room for the running head and for the page number, in lines of small type.
constexpr double head_room = 3.6;
constexpr double foot_room = 2.8;
/// In ems.
constexpr double gap_between_grids = 2.2;
constexpr double side_label_width = 8;
constexpr double answer_label_height = 1.5;

/// The sides of a cell, in millimetres.
struct CellSizes {
    double least;
    double comfortable;
    double comfortable_in_large_print;
    double most;
};

constexpr CellSizes answer_cells{.least = 3, .comfortable = 4.3, .comfortable_in_large_print = 8.5, .most = 14};
constexpr CellSizes plain_cells{.least = 3, .comfortable = 8.2, .comfortable_in_large_print = 15, .most = 26};
/// A cage's sum is far smaller than a digit, and must still be read.
constexpr CellSizes caged_cells{.least = 5, .comfortable = 10, .comfortable_in_large_print = 15, .most = 26};

double gutter_for(int page_count) {
    constexpr int pages_per_step = 150;
    constexpr int most_steps = 4;
    constexpr double least_gutter = inch / 4;
    constexpr double step = inch / 8;
    return least_gutter + std::min(page_count / pages_per_step, most_steps) * step;
}

bool has_cages(const Puzzle& puzzle) {
    return !puzzle.clues.rules().sums().empty();
}

CellSizes cell_sizes(const Chapter& chapter, Arrangement::Content content) {
    if (content == Arrangement::Content::answers) return answer_cells;
    return std::ranges::any_of(chapter.puzzles, has_cages) ? caged_cells : plain_cells;
}

int largest_grid(const Chapter& chapter) {
    return std::ranges::max(chapter.puzzles, {}, [](const Puzzle& puzzle) { return puzzle.clues.size(); }).clues.size();
}

}  // namespace

Design::Design(const Format& format, int page_count) : page(format.page), large_print(format.large_print) {
    const double shorter = std::min(page.width, page.height);
    const double usual_em =
        std::clamp(type_on_a5 * std::sqrt(shorter / a5.width), least_running_type, most_running_type);
    em = large_print ? std::max(large_type, usual_em) : usual_em;
    constexpr double margin_share = 0.085;
    constexpr double least_usual_margin = inch * 3 / 8;
    const double usual_margin = std::max(shorter * margin_share, least_usual_margin);
    outer_margin = format.margin.value_or(usual_margin);
    inner_margin = outer_margin + format.gutter.value_or(gutter_for(page_count));
}

Type Design::small_type() const {
    constexpr double scale = 0.8;
    return {std::max(em * (large_print ? 1 : scale), smallest_type)};
}

Box Design::text_area(int number) const {
    const double top = outer_margin + head_room * small_type().size;
    const double bottom = outer_margin + foot_room * small_type().size;
    return {{is_right_hand(number) ? inner_margin : outer_margin, top},
            page.width - inner_margin - outer_margin,
            page.height - top - bottom};
}

Arrangement::Arrangement(const Design& design, int count, int columns, bool label_beside, double label_size)
    : design_(design), count_(count), columns_(columns), label_beside_(label_beside), label_size_(label_size) {
    const Box area = design.text_area(1);
    const double gap = gap_between_grids * design.em;
    const double width = (area.width - gap * (columns - 1)) / columns;
    const double height = (area.height - (label_beside ? gap : gap / 2) * (rows() - 1)) / rows();
    side_ = label_beside ? std::min(width - label_size, height) : std::min(width, height - label_size);
}

Arrangement Arrangement::with_largest_grids(const Design& design, const Chapter& chapter, Content content, int count) {
    const bool captioned =
        std::ranges::any_of(chapter.puzzles, [](const Puzzle& each) { return !each.caption.empty(); });
    const double puzzle_label = number_line + (captioned ? caption_line : 0);
    const double above = design.em * (content == Content::answers ? answer_label_height : puzzle_label);
    Arrangement best(design, count, 1, false, above);
    const auto consider = [&](const Arrangement& other) { best = other.side_ > best.side_ ? other : best; };
    for (int columns = 2; columns <= count; ++columns) consider({design, count, columns, false, above});
    if (content == Content::puzzles) consider({design, count, 1, true, side_label_width * design.em});
    return best;
}

Arrangement Arrangement::choose(const Catalog& words, const Design& design, const Chapter& chapter, Content content,
                                std::optional<int> count) {
    constexpr std::array usual_counts = {2, 4, 6, 9, 12};
    const int size = largest_grid(chapter);
    const CellSizes cells = cell_sizes(chapter, content);
    const double comfortable = design.large_print ? cells.comfortable_in_large_print : cells.comfortable;
    // Small grids are for small hands, which write large.
    const double wanted = comfortable * millimetre * std::max(size, (size + usual_size + 1) / 2);

    Arrangement chosen = with_largest_grids(design, chapter, content, count.value_or(1));
    for (const int more : usual_counts) {
        if (count || (content == Content::puzzles && (design.large_print || more > most_per_page))) break;
        const Arrangement denser = with_largest_grids(design, chapter, content, more);
        if (denser.side_ >= wanted) chosen = denser;
    }
    if (chosen.side_ < cells.least * millimetre * size) {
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
    chosen.side_ = std::min(chosen.side_, cells.most * millimetre * size * std::max(1.0, design.em / large_type));
    return chosen;
}

Slot Arrangement::slot(int page, int index) const {
    constexpr double ems_between_rows = 3;
    constexpr double ems_between_columns = 4;
    constexpr double spare_share_above = 0.4;
    constexpr double most_label_stretch = 1.8;
    const Box area = design_.text_area(page);
    const int row = index / columns_;
    const double height = label_beside_ ? side_ : side_ + label_size_;
    // Spare height goes between the rows, up to a point, and the rest above and below them.
    const double spare = area.height - rows() * height;
    const double row_gap =
        rows() == 1 ? 0 : std::min(spare / (rows() - 1), std::max(spare / rows(), ems_between_rows * design_.em));
    const double top = area.corner.y + (spare - row_gap * (rows() - 1)) * spare_share_above + row * (height + row_gap);

    if (label_beside_) {
        const double label_width = std::min(area.width - side_, label_size_ * most_label_stretch);
        const double left = area.corner.x + (area.width - side_ - label_width) / 2;
        return {{{left + label_width, top}, side_, side_}, {{left, top}, label_width - design_.em, side_}};
    }
    const double unused = area.width - columns_ * side_;
    const double gap = columns_ == 1 ? 0
                                     : std::min(unused / (columns_ - 1),
                                                std::max(unused / columns_, ems_between_columns * design_.em));
    const int in_row = std::min(columns_, count_ - row * columns_);
    const double left =
        area.corner.x + (area.width - in_row * side_ - (in_row - 1) * gap) / 2 + index % columns_ * (side_ + gap);
    return {{{left, top + label_size_}, side_, side_}, {{left, top}, side_, label_size_}};
}

}  // namespace sudoku::book
