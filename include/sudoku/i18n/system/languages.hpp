#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "sudoku/i18n/language.hpp"

namespace sudoku::i18n {

/// English, the built-in languages, and those of the `.po` files in a folder, which may be empty for none. A file for
/// a built-in language rewords it. Throws an error that names the file and the line.
std::vector<i18n::Language> read_languages(const std::filesystem::path& folder);

/// For the programs that have no config file: with the folder in SUDOKU_LOCALE_FOLDER. None for an unknown language.
std::optional<Catalog> find_catalog(std::string_view tag);
/// The language of the user's locale, or else English.
Catalog catalog_of_locale();

}  // namespace sudoku::i18n
