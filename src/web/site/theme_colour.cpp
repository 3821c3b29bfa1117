#include "theme_colour.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>
#include <vector>

#include "sudoku/core/typed_text.hpp"

namespace sudoku::web {
namespace {

constexpr auto root_selectors = std::to_array<std::string_view>({":root", ":where(:root)", "html"});

std::string without_css_comments(std::string_view sheet) {
    std::string text;
    for (std::size_t start = sheet.find("/*"); start != std::string_view::npos; start = sheet.find("/*")) {
        text += sheet.substr(0, start);
        const std::size_t end = sheet.find("*/", start + 2);
        sheet = end == std::string_view::npos ? "" : sheet.substr(end + 2);
    }
    return text += sheet;
}

/// The trimmed parts between separators. A part ends with its closing brace too, and nothing in brackets is cut.
std::vector<std::string_view> css_parts(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '(' || text[at] == '{') ++depth;
        if (text[at] == ')' || text[at] == '}') --depth;
        if (depth != 0 || (text[at] != separator && text[at] != '}')) continue;
        parts.push_back(trim(text.substr(start, at - start)));
        start = at + 1;
    }
    parts.push_back(trim(text.substr(start)));
    return parts;
}

std::map<std::string_view, std::string_view> root_declarations(std::string_view sheet) {
    std::map<std::string_view, std::string_view> values;
    for (const std::string_view rule : css_parts(sheet, ';')) {
        const std::size_t brace = rule.find('{');
        if (brace == std::string_view::npos) continue;
        const std::vector<std::string_view> selectors = css_parts(rule.substr(0, brace), ',');
        if (std::ranges::find_first_of(selectors, root_selectors) == selectors.end()) continue;
        for (const std::string_view declaration : css_parts(rule.substr(brace + 1), ';')) {
            const std::vector<std::string_view> sides = css_parts(declaration, ':');
            if (sides.size() == 2) values[sides[0]] = css_parts(sides[1], '!').front();
        }
    }
    return values;
}

}  // namespace

std::string theme_colour(std::string_view sheet, std::string_view variable) {
    const std::string text = without_css_comments(sheet);
    std::map<std::string_view, std::string_view> values = root_declarations(text);
    std::string_view value = values[variable];
    // A manifest may hold neither of these functions.
    while (value.starts_with("light-dark(") || value.starts_with("var(")) {
        const std::size_t start = value.find('(') + 1;
        const std::string_view first = css_parts(value.substr(start, value.size() - start - 1), ',').front();
        // Each variable is used up, so that a circle of them ends.
        value = value.starts_with("var(") ? std::exchange(values[first], "") : first;
    }
    return std::string(value);
}

}  // namespace sudoku::web
