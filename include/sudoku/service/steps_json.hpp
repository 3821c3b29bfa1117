#pragma once

#include <cstdint>
#include <functional>

#include <nlohmann/json.hpp>

#include "sudoku/coach/positions.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/logic/explain.hpp"

/// The JSON that the command line and the API share. docs/techniques.md has the fields.
namespace sudoku::json {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t any_length = SIZE_MAX;

Json cell_names(const Layout& layout, const CellSet& cells);
Json of(const Catalog& words, const Ruleset& rules, const logic::Step& step);
/// `puzzle`, `solutions`, `complete`, and as many `steps` as fit in `room` bytes.
Json of(const Catalog& words, const Grid& puzzle, const coach::Survey& survey, std::size_t room = any_length);
/// A puzzle's verdict and, if it has one solution, its rating and the steps to it. If those do not all fit in
/// `room` bytes, it has the first of them and `complete: false`.
Json explanation(const Catalog& words, const Grid& puzzle,
                 const std::function<coach::Appraisal(const logic::StepObserver&)>& appraise,
                 std::size_t room = any_length);
/// `rating`, `at_least`, `stars` and `hardest`.
Json of(const logic::Assessment& assessment);

}  // namespace sudoku::json
