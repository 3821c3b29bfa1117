#include <array>

#include "accent.hpp"
#include "embed_look.hpp"
#include "web/game/aids.hpp"
#include "web/routes.hpp"
#include "web/site/error_page.hpp"

namespace sudoku::web {
namespace {

Handler* embedded_route(const Visit& visit) {
    const auto has = [&](std::string_view name) { return visit.form.find(name).has_value(); };
    if (!visit.field("puzzle").empty()) return game_page;
    if (has("date") || has("daily")) return daily_game;
    return has("size") || has("stars") || has("seed") || has("technique") || has("variant") ? new_game : game_page;
}

}  // namespace

Look read_look(const Visit& visit, Fields& fields) {
    constexpr std::array<std::string_view, 3> themes = {"auto", "light", "dark"};
    std::string_view hex = visit.field("accent");
    if (hex.starts_with('#')) hex.remove_prefix(1);
    const bool right_length = hex.empty() || hex.size() == 3 || hex.size() == 6;
    if (!right_length || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos) {
        fields.reject_value("accent", visit.words("a colour of three or six hex digits, such as 1a56a8"));
        return {};
    }
    Look look{fields.choice("theme", themes).value_or("auto")};
    for (const char digit : hex) look.accent.append(6 / hex.size(), digit);
    return look;
}

Look valid_look(const Visit& visit) {
    Fields fields(visit);
    const Look look = read_look(visit, fields);
    return fields.fault() ? Look() : look;
}

http::Response embed_page(const Visit& visit) {
    Fields fields(visit);
    read_look(visit, fields);
    read_aids(fields);
    return fields.fault() ? refuse(visit, *fields.fault()) : embedded_route(visit)(visit);
}

Cost embed_cost(const Visit& visit) {
    if (embedded_route(visit) != new_game) return game_cost(visit);
    return visit.request.method == "POST" ? Cost::quick : Cost::slow;
}

// A style sheet of its own, since the pages allow no inline style.
http::Response accent_sheet(const Visit& visit) {
    Fields fields(visit);
    const std::string accent = read_look(visit, fields).accent;
    if (fields.fault()) return refuse(visit, *fields.fault());
    return {http::Status::ok,
            {{"Content-Type", "text/css; charset=utf-8"},
             {"Cache-Control", "public, max-age=86400"},
             {"X-Content-Type-Options", "nosniff"}},
            accent.empty() ? "" : accent_css(accent)};
}

}  // namespace sudoku::web
