#include "choices.hpp"

#include <vector>

#include "sudoku/i18n/names.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::web {

void write_choice(html::Writer& out, std::string_view label, std::string_view name, std::span<const Option> options,
                  std::string_view chosen) {
    out.put<R"(<label>{} <select name="{}">)">(label, name);
    for (const auto& [value, text] : options) {
        const html::Flag selected = html::flag<"selected">(value == chosen);
        if (value == text) {
            out.put<"<option{}>{}">(selected, text);
        } else {
            out.put<R"(<option value="{}"{}>{})">(value, selected, text);
        }
    }
    out.put<"</select></label> ">();
}

void write_size_choice(html::Writer& out, const Catalog& words, int chosen) {
    std::vector<Option> options;
    options.reserve(sizes.size());
    for (const int size : sizes) options.emplace_back(std::to_string(size), i18n::size_name(size));
    write_choice(out, words("Size"), "size", options, std::to_string(chosen));
}

void write_kind_choice(html::Writer& out, const Catalog& words, rules::Kind chosen,
                       std::span<const rules::Kind> kinds) {
    std::vector<Option> options;
    options.reserve(kinds.size());
    for (const rules::Kind rules : kinds) options.emplace_back(rules.ids(), rules::kind_name(words, rules));
    write_choice(out, words("Kind"), "variant", options, chosen.ids());
}

void write_stars_choice(html::Writer& out, const Catalog& words, int chosen) {
    std::vector<Option> options;
    for (int stars = 1; stars <= logic::max_stars; ++stars)
        options.emplace_back(std::to_string(stars), i18n::starred_level(words, stars));
    write_choice(out, words("Level"), "stars", options, std::to_string(chosen));
}

void write_mode_choice(html::Writer& out, const Catalog& words, std::string_view chosen) {
    std::vector<Option> options;
    options.reserve(game::modes.size());
    for (const game::Mode mode : game::modes) options.emplace_back(game::id_of(mode), play::mode_name(words, mode));
    write_choice(out, words("Mode"), "mode", options, chosen);
}

void write_level_links(html::Writer& out, const Catalog& words, const http::Url& route, int most_stars) {
    out.put<R"(<p class="levels">)">();
    std::string symbols;
    for (int stars = 1; stars <= most_stars; ++stars) {
        symbols += "★";
        out.put<R"(<a href="{}"><span aria-hidden="true">{}</span> {}</a> )">(
            http::Url(route).with("stars", std::to_string(stars)), symbols, i18n::level_name(words, stars));
    }
    out.put<"</p>">();
}

}  // namespace sudoku::web
