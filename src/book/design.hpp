#pragma once

#include <algorithm>
#include <optional>

#include "sudoku/book/book.hpp"

namespace sudoku::book {

/// The margins and the sizes of type.
struct Design {
    /// A thicker book loses more of each page in its binding.
    Design(const Format& format, int page_count);

    /// Odd pages are right-hand ones.
    static bool is_right_hand(int number) { return number % 2 == 1; }
    /// What lies between the running head and the page number.
    Box text_area(int number) const;
    /// `scale` times as large as running text, but never below the small type.
    Type type(double scale, bool bold = false) const { return {std::max(em * scale, small_type().size), bold}; }
    /// For running heads and references.
    Type small_type() const;

    PageSize page;
    bool large_print;
    double em;            ///< The size of running text, and the unit of every length that is not in points.
    double outer_margin;  ///< Also above the running head and below the page number.
    double inner_margin;
};

/// Where a grid and its label go.
struct Slot {
    Box grid;
    Box label;
};

/// How some grids share a page.
class Arrangement {
public:
    enum class Content { puzzles, answers };

    /// With the largest grids that `count` allows; without one, with as many as stay comfortable. Throws if the
    /// digits would be too small to read.
    static Arrangement choose(const Catalog& words, const Design& design, const Chapter& chapter, Content content,
                              std::optional<int> count);

    int count() const { return count_; }
    bool label_beside() const { return label_beside_; }
    Slot slot(int page, int index) const;

private:
    Arrangement(const Design& design, int count, int columns, bool label_beside, double label_size);
    static Arrangement with_largest_grids(const Design& design, const Chapter& chapter, Content content, int count);

    int rows() const { return (count_ + columns_ - 1) / columns_; }

    Design design_;
    int count_;
    int columns_;
    bool label_beside_;
    double label_size_;  ///< Its width if it stands beside the grid, else its height.
    double side_;
};

/// In ems, the height of a label above a puzzle: its number's line, and then a caption's.
inline constexpr double number_line = 2.4;
inline constexpr double caption_line = 1.4;

}  // namespace sudoku::book
