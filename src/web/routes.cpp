#include <array>

#include "assets.hpp"
#include "error_page.hpp"
#include "game_page.hpp"
#include "sudoku/web/site.hpp"
#include "visit.hpp"

namespace sudoku::web {
namespace {

using http::Status;
using text::Refusal;

struct Route {
    std::string_view path;  ///< With a final `*`, every path that starts so.
    http::Response (*answer)(const Visit&);
    bool takes_post = false;

    bool matches(std::string_view wanted) const {
        return path.ends_with('*') ? wanted.starts_with(path.substr(0, path.size() - 1)) : wanted == path;
    }
};

http::Response health(const Visit& /*visit*/) {
    return {Status::ok, {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}}, "ok\n"};
}

constexpr auto routes = std::to_array<Route>({
    {"/", game_page, true},
    {"/static/*", asset_file},
    {"/healthz", health},
});

http::Response dispatch(const Visit& visit) {
    const http::Request& request = visit.request;
    if (request.excess == http::Request::Excess::head)
        return refuse(visit, Status::uri_too_long, Refusal::link_too_long);
    if (request.excess == http::Request::Excess::body)
        return refuse(visit, Status::content_too_large, Refusal::body_too_large);

    const auto* route = std::ranges::find_if(routes, [&](const Route& each) { return each.matches(request.path); });
    if (route == routes.end()) return refuse(visit, Status::not_found, Refusal::not_found);

    const bool post = request.method == "POST";
    if (post ? !route->takes_post : request.method != "GET" && request.method != "HEAD") {
        http::Response response = refuse(visit, Status::method_not_allowed, Refusal::wrong_method);
        response.headers.push_back({"Allow", route->takes_post ? "GET, HEAD, POST" : "GET, HEAD"});
        return response;
    }
    if (post && request.truncated) return refuse(visit, Status::bad_request, Refusal::body_cut_short);
    if (post && !request.body.empty() &&
        http::media_type(request.content_type) != "application/x-www-form-urlencoded") {
        return refuse(visit, Status::unsupported_media_type, Refusal::not_a_form);
    }
    return route->answer(visit);
}

}  // namespace

http::Response handle(const Site& site, const http::Request& request) {
    const http::Form form(request.query, request.method == "POST" ? request.body : std::string_view());
    return dispatch({site, request, form});
}

}  // namespace sudoku::web
