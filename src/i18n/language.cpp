#include "sudoku/i18n/language.hpp"

#include <algorithm>
#include <array>

#include "sudoku/core/typed_text.hpp"

namespace sudoku::i18n {
namespace {

constexpr std::string_view subtag_separators = "-_";

bool same_tag(std::string_view one, std::string_view other) {
    const auto plain = [](char c) { return c == '_' ? '-' : to_lower(c); };
    return std::ranges::equal(one, other, {}, plain, plain);
}

std::string_view first_subtag(std::string_view tag) {
    return tag.substr(0, tag.find_first_of(subtag_separators));
}

}  // namespace

const Language* find_language(std::span<const Language> languages, std::string_view tag) {
    // RFC 5646 asks for room for 35 characters.
    constexpr std::size_t longest_tag = 64;
    if (tag.empty() || tag.size() > longest_tag) return nullptr;
    // Drop subtags from the end until one matches. After that, any language with the same first subtag will do.
    for (std::size_t end = tag.size(); end != std::string_view::npos; end = tag.find_last_of(subtag_separators)) {
        tag = tag.substr(0, end);
        for (const Language& language : languages) {
            if (same_tag(language.tag, tag)) return &language;
        }
    }
    for (const Language& language : languages) {
        if (same_tag(first_subtag(language.tag), tag)) return &language;
    }
    return nullptr;
}

bool runs_right_to_left(std::string_view tag) {
    constexpr auto languages =
        std::to_array<std::string_view>({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"});
    return std::ranges::count(languages, first_subtag(tag)) > 0;
}

}  // namespace sudoku::i18n
