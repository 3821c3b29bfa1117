#pragma once

#include <string>
#include <string_view>

#include "sudoku/logic/explain.hpp"

namespace sudoku::text {

/// `X-wing`.
std::string_view technique_name(logic::Technique technique);
/// The idea of a technique, for someone who has not met it.
std::string_view technique_lesson(logic::Technique technique);

/// `3.2`.
std::string rating_number(logic::Rating rating);
/// `easy` to `extreme`.
std::string_view level_name(int stars);
/// `★★★ hard`.
std::string starred_level(int stars);
/// `3 stars (hard)`.
std::string stars_phrase(int stars);

/// `Rated 3.2: 3 stars (hard). Hardest technique: X-wing.`, or why the rating is only "at least".
std::string describe(const logic::Assessment& assessment);

}  // namespace sudoku::text
