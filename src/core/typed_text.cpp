#include "sudoku/core/typed_text.hpp"

#include <array>

#include <utf8cpp/utf8/unchecked.h>

#include "sudoku/core/notation.hpp"
#include "sudoku/core/numbers.hpp"

namespace sudoku {
namespace {

/// Code points from `first` to `last` that all stand for one text.
struct Folding {
    char32_t first;
    char32_t last;
    std::string_view ascii;
};

// The first match wins.
constexpr auto foldings = std::to_array<Folding>({
    {0x00A0, 0x00A0, " "}, {0x2000, 0x200A, " "},  {0x202F, 0x202F, " "},   {0x3000, 0x3000, " "},  // spaces
    {0x00AD, 0x00AD, ""},  {0x061C, 0x061C, ""},   {0x200B, 0x200F, ""},    {0x202A, 0x202E, ""},   // invisible
    {0x2060, 0x2069, ""},  {0x20E3, 0x20E3, ""},   {0xFE0E, 0xFE0F, ""},    {0xFEFF, 0xFEFF, ""},   // invisible
    {0x00B7, 0x00B7, "."}, {0x2022, 0x2022, "."},  {0x2026, 0x2026, "..."}, {0x2219, 0x2219, "."},  // dots
    {0x22C5, 0x22C5, "."}, {0x3002, 0x3002, "."},  {0x30FB, 0x30FB, "."},   {0x25A1, 0x25A1, "."},  // dots
    {0x2010, 0x2015, "-"}, {0x2212, 0x2212, "-"},  {0x00D7, 0x00D7, "x"},   {0x3001, 0x3001, ","},  // signs
    {0x2018, 0x2019, "'"}, {0x201C, 0x201E, "\""}, {0x00A6, 0x00A6, "|"},                           // signs
    {0x2500, 0x2501, "="}, {0x2550, 0x2550, "="},  {0x2502, 0x2503, "|"},   {0x2551, 0x2551, "|"},  // box sides
    {0x2506, 0x2507, "|"}, {0x250A, 0x250B, "|"},  {0x2504, 0x257F, "+"},                           // box corners
});

// Each is followed by its script's other nine digits: Arabic, Persian, the Indic scripts, Thai, Lao, Tibetan,
// Burmese and Khmer.
constexpr auto zeros = std::to_array<char32_t>({0x0660, 0x06F0, 0x0966, 0x09E6, 0x0A66, 0x0AE6, 0x0B66, 0x0BE6, 0x0C66,
                                                0x0CE6, 0x0D66, 0x0E50, 0x0ED0, 0x0F20, 0x1040, 0x17E0});

/// Appends the ASCII for a code point, if it has any.
bool append_folded(std::string& out, char32_t code) {
    if (code >= U'！' && code <= U'～') {
        out += static_cast<char>(code - U'！' + '!');
        return true;
    }
    for (const char32_t zero : zeros) {
        if (code < zero || code > zero + 9) continue;
        out += static_cast<char>(code - zero + '0');
        return true;
    }
    for (const Folding& folding : foldings) {
        if (code < folding.first || code > folding.last) continue;
        out += folding.ascii;
        return true;
    }
    return false;
}

}  // namespace

std::string fold_to_ascii(std::string_view text) {
    std::string folded;
    const char* next = text.data();
    const char* const end = next + text.size();
    while (next != end) {
        const char* const valid_end = utf8::find_invalid(next, end);
        while (next != valid_end) {
            const char* const start = next;
            const char32_t code = utf8::unchecked::next(next);
            if (code < 0x80 || !append_folded(folded, code)) folded.append(start, next);
        }
        if (next != end) folded += *next++;
    }
    return folded;
}

std::string_view trim(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

bool looks_empty(std::string_view typed) {
    return typed.empty() || trim(fold_to_ascii(typed)).empty();
}

std::optional<Digit> typed_digit(const Layout& layout, std::string_view typed) {
    const std::string folded = fold_to_ascii(typed);
    std::string_view text = trim(folded);
    // Phones turn two spaces into a full stop.
    if (text.size() > 1 && text.back() == '.') text = trim(text.substr(0, text.size() - 1));

    const Digit digit = (text.size() == 1 ? digit_of(text.front()) : parse_number(text)).value_or(blank);
    if (digit < 1 || digit > layout.size()) return std::nullopt;
    return digit;
}

}  // namespace sudoku
