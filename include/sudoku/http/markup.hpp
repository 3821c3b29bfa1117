#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace sudoku::html {

/// A string literal as a template argument.
template <std::size_t Size>
struct Markup {
    // NOLINTNEXTLINE(*-avoid-c-arrays): the type of a string literal.
    constexpr Markup(const char (&literal)[Size]) { std::copy_n(literal, Size, characters.begin()); }
    constexpr std::string_view text() const { return {characters.data(), Size - 1}; }

    std::array<char, Size> characters{};
};

/// Where a `{}` stands in markup.
enum class Context {
    text,       ///< Between tags, or in a double-quoted attribute that holds plain text.
    url,        ///< The whole value of a double-quoted attribute that holds a link.
    flag,       ///< Between attributes.
    forbidden,  ///< Anywhere that escaping would not make safe.
};

namespace detail {

constexpr Context attribute_context(std::string_view name, bool whole_value) {
    if (name.starts_with("on") || name == "style" || name == "srcdoc") return Context::forbidden;
    const bool link = name.ends_with("href") || name.ends_with("src") || name.ends_with("action");
    if (!link) return Context::text;
    return whole_value ? Context::url : Context::forbidden;
}

struct Place {
    bool in_tag = false;
    bool in_code = false;   ///< In a script or a style.
    std::size_t quote = 0;  ///< Where the open attribute value began; 0 outside one.
};

constexpr Place place_after(std::string_view markup) {
    Place place;
    for (std::size_t i = 0; i < markup.size(); ++i) {
        if (place.quote != 0) {
            if (markup[i] == '"') place.quote = 0;
        } else if (place.in_tag) {
            if (markup[i] == '"') place.quote = i;
            place.in_tag = markup[i] != '>';
        } else if (markup[i] == '<') {
            place.in_tag = true;
            place.in_code = markup.substr(i).starts_with("<script") || markup.substr(i).starts_with("<style");
        }
    }
    return place;
}

}  // namespace detail

/// The context at `position` in markup that starts between tags.
constexpr Context context_at(std::string_view markup, std::size_t position) {
    const auto [in_tag, in_code, quote] = detail::place_after(markup.substr(0, position));
    if (quote != 0) {
        const std::size_t name = markup.rfind(' ', quote) + 1;
        const bool whole_value = position == quote + 1 && markup.substr(position).starts_with("{}\"");
        return detail::attribute_context(markup.substr(name, quote - 1 - name), whole_value);
    }
    if (in_tag) return markup[position - 1] == '<' || markup[position - 1] == '=' ? Context::forbidden : Context::flag;
    return in_code ? Context::forbidden : Context::text;
}

/// True if the markup ends between tags, so that whatever is written next starts there.
constexpr bool ends_between_tags(std::string_view markup) {
    const detail::Place place = detail::place_after(markup);
    return !place.in_tag && !place.in_code;
}

/// The position of the `index`th `{}`, or the markup's length.
constexpr std::size_t hole_position(std::string_view markup, std::size_t index) {
    // Not string_view::find, which GCC cannot evaluate at compile time under UBSan.
    for (std::size_t position = 0; position + 1 < markup.size(); ++position) {
        if (markup[position] == '{' && markup[position + 1] == '}' && index-- == 0) return position;
    }
    return markup.size();
}

}  // namespace sudoku::html
