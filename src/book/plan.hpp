#pragma once

#include <vector>

#include "design.hpp"

namespace sudoku::book {

/// A chapter's pages of puzzles, or of answers.
struct GridPages {
    Arrangement arrangement;
    int first_page = 0;

    int page_of(int index) const { return first_page + index / arrangement.count(); }
};

struct ChapterPlan {
    const Chapter* chapter = nullptr;
    int first_number = 0;
    int opening_page = 0;
    GridPages puzzles;
    std::optional<GridPages> answers{};

    int count() const { return static_cast<int>(chapter->puzzles.size()); }
    int last_number() const { return first_number + count() - 1; }
};

/// On which page everything stands. It is known before any is drawn, since pages refer forwards.
struct Plan {
    static constexpr int contents_page = 3;

    /// Every chapter opens on a right-hand page.
    Plan(const Catalog& words, const Book& book, const Format& format, const Design& design, int contents_pages,
         int rules_pages);

    int rules_page;
    std::vector<ChapterPlan> chapters;
    std::optional<int> answers_page;
    int page_count = 0;
};

}  // namespace sudoku::book
