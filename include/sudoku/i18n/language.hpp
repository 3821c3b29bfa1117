#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/i18n/catalog.hpp"

namespace sudoku::i18n {

/// A language on offer. Its catalogue may be read only when it is first needed.
struct Language {
    std::string tag = "en";         ///< As in BCP 47.
    std::string name = "English";   ///< In itself.
    std::uint64_t fingerprint = 0;  ///< Of its PO files.
    std::function<const Catalog&()> catalog = Catalog::english;
};

/// The language with that tag, in either case and with `-` or `_`. Else the nearest: `pt-BR` finds `pt`, `zh` finds
/// `zh-Hans`, and `zh-TW` prefers `zh-Hant`. Null if there is none.
const Language* find_language(std::span<const Language> languages, std::string_view tag);

/// The tag for gettext's name of a locale: `pt-BR` for `pt_BR.UTF-8`, and `sr-Latn` for `sr@latin`. Empty if it is
/// none.
std::string tag_of_locale(std::string_view name);

bool runs_right_to_left(std::string_view tag);

}  // namespace sudoku::i18n
