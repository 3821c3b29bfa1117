#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/core/layout.hpp"

namespace sudoku {

/// Replaces what keyboards and word processors produce with the ASCII that it stands for: full-width forms, the
/// digits of other scripts, typographic spaces, dots, dashes and quotes, box drawing. Invisible characters go;
/// everything else stays, invalid UTF-8 included.
std::string fold_to_ascii(std::string_view text);

/// Without ASCII white space at either end.
std::string_view trim(std::string_view text);

/// Only of A to Z, whatever the locale.
constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), to_lower);
    return lower;
}

/// Takes what precedes the first `separator`, or all there is, off the front of `text`, and the separator with it.
inline std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view piece = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
}

/// True if a player would see nothing in `typed`.
bool looks_empty(std::string_view typed);

/// The digit that a player meant by `typed`: a symbol in either case, or a number such as `12`.
std::optional<Digit> typed_digit(const Layout& layout, std::string_view typed);

}  // namespace sudoku
