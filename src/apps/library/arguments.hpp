#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "sudoku/formats/wording.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/puzzle_text.hpp"

/// Outside `sudoku::engine`, all of which the library exports.
namespace sudoku::arguments {

inline Grid grid_of(std::string_view puzzle) {
    const auto grid = parse_grid(puzzle);
    if (!grid) throw std::invalid_argument(formats::describe(Catalog::english(), grid.error(), puzzle));
    return *grid;
}

inline std::invalid_argument unusable(std::string_view name, std::string_view value, std::string_view expected) {
    return std::invalid_argument(std::string(name) + " cannot be " + i18n::start_in_quotes(Catalog::english(), value) +
                                 ": expected " + std::string(expected));
}

}  // namespace sudoku::arguments
