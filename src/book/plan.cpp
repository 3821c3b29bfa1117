#include "plan.hpp"

namespace sudoku::book {
namespace {

int right_hand_from(int page) {
    return Design::is_right_hand(page) ? page : page + 1;
}

}  // namespace

Plan::Plan(const Catalog& words, const Book& book, const Format& format, const Design& design, int contents_pages,
           int rules_pages)
    : rules_page(contents_page + contents_pages) {
    using Content = Arrangement::Content;
    int page = rules_page + rules_pages;
    int number = book.first_number;
    for (const Chapter& chapter : book.chapters) {
        const int opening = right_hand_from(page);
        const GridPages puzzles{Arrangement::choose(words, design, chapter, Content::puzzles, format.per_page),
                                opening + 1};
        const ChapterPlan& added = chapters.emplace_back(&chapter, number, opening, puzzles);
        page = puzzles.page_of(added.count() - 1) + 1;
        number += added.count();
    }
    if (format.answers_per_page != 0) {
        answers_page = right_hand_from(page);
        page = *answers_page + 1;
        for (ChapterPlan& each : chapters) {
            each.answers = {
                Arrangement::choose(words, design, *each.chapter, Content::answers, format.answers_per_page), page};
            page = each.answers->page_of(each.count() - 1) + 1;
        }
    }
    page_count = right_hand_from(page) - 1;
}

}  // namespace sudoku::book
