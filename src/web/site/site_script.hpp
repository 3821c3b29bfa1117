#pragma once

#include <string>

#include "sudoku/web/site.hpp"

namespace sudoku::web {

/// What is served as site.js: the settings that the scripts need, and their sentences in one language.
std::string site_script(const Site& site, const Catalog& words);

}  // namespace sudoku::web
