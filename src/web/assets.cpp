#include "assets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "embedded/icon.svg.hpp"
#include "embedded/initboard.txt.hpp"
#include "embedded/sudoku.css.hpp"
#include "embedded/sudoku.js.hpp"
#include "error_page.hpp"

namespace sudoku::web {
namespace {

constexpr auto assets = std::to_array<Asset>({
    {"sudoku.css", embedded::sudoku_css_route, embedded::sudoku_css},
    {"sudoku.js", embedded::sudoku_js_route, embedded::sudoku_js},
    {"icon.svg", embedded::icon_svg_route, embedded::icon_svg},
});

const char* content_type(std::string_view name) {
    if (name.ends_with(".css")) return "text/css; charset=utf-8";
    if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
    return "image/svg+xml";
}

const Asset* find_asset(std::string_view name) {
    const auto* found = std::ranges::find(assets, name, &Asset::name);
    return found == assets.end() ? nullptr : found;
}

}  // namespace

const Asset& asset(std::string_view name) {
    const Asset* found = find_asset(name);
    if (found == nullptr) throw std::out_of_range("no such asset");
    return *found;
}

http::Response asset_file(const Visit& visit) {
    const std::string_view path = visit.request.path;
    const Asset* found = find_asset(path.substr(path.rfind('/') + 1));
    if (found == nullptr) return refuse(visit, http::Status::not_found, text::Refusal::not_found);
    // A page from another release still gets its style, but must not keep it under that release's address.
    const bool current = path == found->route;
    return {http::Status::ok,
            {{"Content-Type", content_type(found->name)},
             {"Cache-Control", current ? "public, max-age=31536000, immutable" : "no-cache"},
             {"X-Content-Type-Options", "nosniff"}},
            std::string(found->content)};
}

std::string_view built_in_board() {
    return embedded::initboard_txt;
}

}  // namespace sudoku::web
