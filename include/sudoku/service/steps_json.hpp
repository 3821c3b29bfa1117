#pragma once

#include <functional>

#include <nlohmann/json.hpp>

#include "sudoku/coach/positions.hpp"
#include "sudoku/core/ruleset.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/logic/explain.hpp"

/// The JSON that the command line and the API share. docs/techniques.md has the fields.
namespace sudoku::json {

using Json = nlohmann::ordered_json;

Json cell_names(const Layout& layout, const CellSet& cells);
Json of(const Catalog& words, const Ruleset& rules, const logic::Step& step);
/// `puzzle`, `solutions`, `complete` and `steps`.
Json of(const Catalog& words, const Grid& puzzle, const coach::Survey& survey);
/// A puzzle's verdict and, if it has one solution, its rating and the steps to it.
Json explanation(const Catalog& words, const Grid& puzzle,
                 const std::function<coach::Appraisal(const logic::StepObserver&)>& appraise);
/// `rating`, `at_least`, `stars` and `hardest`.
Json of(const logic::Assessment& assessment);

}  // namespace sudoku::json
