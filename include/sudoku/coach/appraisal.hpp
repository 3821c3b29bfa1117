#pragma once

#include <cstdint>
#include <optional>

#include "sudoku/core/ruleset.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/solve/solve.hpp"

namespace sudoku::coach {

/// How much searching one question may take. It counts work and not time, so load cannot change an answer. A `Meter`
/// bounds all of a request's questions together.
struct Budget {
    /// For work that someone waits for: at worst about a third of a second for each part, on a 16x16 grid.
    static Budget prompt() { return {50'000, 30'000'000}; }

    solve::Options solving() const { return {.budget = guesses}; }
    logic::Options reasoning(bool known_unique) const { return {.known_unique = known_unique, .work = work}; }

    std::uint64_t guesses = solve::default_budget;
    std::int64_t work = logic::default_work;
};

/// The work that a puzzle gets where nobody waits: a classic 9x9 all that it needs, which is seconds at worst.
std::int64_t patient_work(const Ruleset& rules);

/// Which techniques to use.
struct Method {
    logic::Scale scale = logic::Scale::sukaku;
    bool as_hints = false;  ///< The steps are those that hints would give. The rating stays that of the scale.
};

/// A puzzle's solutions, and its rating.
struct Appraisal {
    solve::Answer answer;
    std::optional<logic::Assessment> assessment{};  ///< Only where there is exactly one solution.

    std::optional<logic::Assessment> path{};  ///< Of the steps shown to the observer: the same, unless they were hints.

    std::optional<int> stars() const { return assessment ? std::optional(assessment->stars()) : std::nullopt; }
};

Appraisal appraise(const Grid& puzzle, const Budget& budget = {}, const logic::StepObserver& observe = {});
/// The same for a puzzle that was solved among others.
Appraisal appraise(const Grid& puzzle, const solve::Answer& answer, const Budget& budget = {},
                   const logic::StepObserver& observe = {}, Method method = {});

/// A solution other than `solution`, if one is found.
std::optional<Grid> another_solution(const Grid& puzzle, const Grid& solution, const Budget& budget);

}  // namespace sudoku::coach
