#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sudoku/i18n/catalog.hpp"
#include "sudoku/logic/technique.hpp"

/// The lessons, in the order in which each builds on those before.
namespace sudoku::web {

struct Chapter {
    Message title;
    Message introduction;
    std::string_view first_lesson;
};

std::span<const Chapter> chapters();
const Chapter& chapter_of(const logic::Technique& technique);
std::vector<const logic::Technique*> lessons_of(const Chapter& chapter);
/// The lesson so many before or after another; null beyond the course.
const logic::Technique* lesson_beside(const logic::Technique& technique, int offset);

}  // namespace sudoku::web
