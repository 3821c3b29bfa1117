#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "sudoku/core/meter.hpp"
#include "sudoku/logic/position.hpp"

/// Solving as a person does. Nothing here searches or knows a solution.
namespace sudoku::logic {

inline constexpr std::int64_t default_work = 100'000'000;
inline constexpr std::int64_t unlimited_work = INT64_MAX;
inline constexpr Ticks price_of_link = 15;

enum class Scale {
    sukaku,    ///< Sukaku Explainer's, by default.
    original,  ///< That of Sudoku Explainer 1.2.1, which has fewer techniques.
};

inline constexpr std::array scales = {Scale::sukaku, Scale::original};

constexpr std::string_view id_of_scale(Scale scale) {
    return scale == Scale::sukaku ? "sukaku" : "1.2.1";
}

struct Options {
    /// Allows the techniques that rely on there being exactly one solution.
    bool known_unique = false;
    Rating ceiling = no_ceiling;  ///< No harder step is taken.
    /// A bound on the chains followed, in links; about 100 million a second. It counts work and not time.
    std::int64_t work = default_work;
    Scale scale = Scale::sukaku;
    /// Also uses the techniques that people learn and the scale lacks: where they are no harder than the scale's step,
    /// and always before a forcing chain. An assessment made so is not the puzzle's rating.
    bool for_hints = false;
    /// `assess` places singles without counting them as steps, which is quicker. A rating above theirs is unchanged.
    bool singles_unseen = false;
    std::optional<CellSet> goal{};  ///< `assess` counts the puzzle as solved once these cells are.
};

/// The step of the first technique that applies; none beyond the techniques, the ceiling or the work allowed.
std::optional<Step> easiest_step(const Position& position, const Options& options = {});

/// Every instance of one technique, easier ones or not. Uniqueness is assumed.
std::vector<Step> all_steps(const Position& position, const Technique& technique, const Options& options = {});
/// The easiest of those, and of equally easy ones the smallest.
std::optional<Step> easiest_instance(const Position& position, const Technique& technique);

struct Offer {
    std::vector<Step> steps{};  ///< Easiest first, and one for each technique and conclusion.
    bool complete = true;       ///< False if the work allowed ran out.
};
/// The steps of one technique, or of all. Unless they are asked for, chains with other techniques inside them come
/// only where there is nothing else.
Offer every_step(const Position& position, const Options& options = {}, const Technique* only = nullptr);

struct Assessment {
    enum class End { solved, beyond_techniques, out_of_work };

    End end = End::solved;
    Rating rating = 0;                   ///< Of the hardest step. Unless solved, the puzzle rates at least this.
    const Technique* hardest = nullptr;  ///< Of the steps taken, if any.
    Rating first_step = 0;
    Rating first_digit = 0;  ///< Of the hardest step up to the first that places one.

    std::array<std::uint16_t, techniques.size()> uses{};  ///< How many steps each technique took.
    std::int64_t work = 0;                                ///< That was done.

    /// The techniques that were used and how often, easiest first.
    std::vector<std::pair<const Technique*, int>> summary() const;
    bool solved() const { return end == End::solved; }
    int stars() const { return stars_of(rating); }
};

/// Sees each step, with the position before it.
using StepObserver = std::function<void(const Position&, const Step&)>;

/// Takes the easiest step again and again. The work allowed is for all of them together.
Assessment assess(Position position, const Options& options = {}, const StepObserver& observe = {});

}  // namespace sudoku::logic
