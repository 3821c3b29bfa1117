#pragma once

#include <array>

namespace sudoku::logic {

/// A difficulty on Sudoku Explainer's scale, in tenths: 32 is 3.2.
using Rating = int;

/// Lets code write a rating as people do: `3.2_rating`.
consteval Rating operator""_rating(long double value) {
    constexpr long double rounding = 0.5;
    return static_cast<Rating>(value * 10 + rounding);  // NOLINT(*-incorrect-roundings): never negative
}

/// Above that of any step.
inline constexpr Rating no_ceiling = 99.9_rating;

inline constexpr int max_stars = 5;
/// The level that forms offer first, and that a link without one gets.
inline constexpr int usual_stars = 2;
/// The lowest rating of each number of stars, from 1.
inline constexpr std::array<Rating, max_stars> star_thresholds = {0, 1.5_rating, 2.5_rating, 4.0_rating, 6.5_rating};

constexpr int stars_of(Rating rating) {
    int stars = 0;
    for (const Rating threshold : star_thresholds) stars += rating >= threshold ? 1 : 0;
    return stars;
}

/// What the length of a proof adds to its rating.
///
/// The scale leaves the first and the last link uncounted. Up to four other links are free. Each 0.1 then
/// buys more, up to 6, 8, 12, 16, 24 and so on: the allowance grows by a half and by a third in turn.
constexpr Rating length_surcharge(int links) {
    const int counted = links - 2;
    Rating surcharge = 0;
    int allowance = 4;
    while (counted > allowance) {
        allowance += allowance / (surcharge % 2 == 0 ? 2 : 3);
        ++surcharge;
    }
    return surcharge;
}

}  // namespace sudoku::logic
