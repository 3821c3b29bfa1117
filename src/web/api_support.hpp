#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "visit.hpp"

namespace sudoku::web {

inline bool is_api(const Visit& visit) {
    return visit.request.path.starts_with("/api/");
}

/// With the CORS headers that the operator allows.
http::Response api_response(const Visit& visit, std::string body, http::Status status = http::Status::ok);
/// An RFC 9457 problem, naming the field at fault if there is one.
http::Response api_problem(const Visit& visit, http::Status status, std::string_view detail,
                           std::string_view field = {});
http::Response api_preflight(const Visit& visit);

/// The members of a flat JSON object, as the text that a form would carry. Throws BadField.
std::vector<std::pair<std::string, std::string>> read_json_fields(std::string_view body);

}  // namespace sudoku::web
