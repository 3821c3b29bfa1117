#include "api_support.hpp"

#include <algorithm>

#include "sudoku/service/steps_json.hpp"

namespace sudoku::web {

using json::Json;

http::Response api_response(const Visit& visit, std::string body, http::Status status) {
    const char* const type = status >= http::Status::bad_request ? "application/problem+json" : "application/json";
    http::Response response{
        status,
        {{"Content-Type", type}, {"Cache-Control", "no-cache"}, {"X-Content-Type-Options", "nosniff"}},
        std::move(body)};
    const std::vector<std::string>& allowed = visit.site.api_origins;
    if (std::ranges::count(allowed, "*") > 0) {
        response.headers.push_back({"Access-Control-Allow-Origin", "*"});
    } else if (!allowed.empty()) {
        response.headers.push_back({"Vary", "Origin"});
        if (std::ranges::count(allowed, visit.request.caller) > 0)
            response.headers.push_back({"Access-Control-Allow-Origin", visit.request.caller});
    }
    return response;
}

http::Response api_problem(const Visit& visit, http::Status status, std::string_view detail, std::string_view field) {
    Json problem = {{"type", "about:blank"},
                    {"title", http::reason_phrase(status)},
                    {"status", static_cast<int>(status)},
                    {"detail", detail}};
    if (!field.empty()) problem["field"] = field;
    return api_response(visit, problem.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n', status);
}

http::Response api_preflight(const Visit& visit) {
    http::Response response = api_response(visit, {}, http::Status::no_content);
    response.headers.push_back({"Access-Control-Allow-Methods", "GET, POST"});
    response.headers.push_back({"Access-Control-Allow-Headers", "Content-Type"});
    response.headers.push_back({"Access-Control-Max-Age", "86400"});
    return response;
}

}  // namespace sudoku::web
