#include "sudoku/http/message.hpp"

#include <algorithm>

namespace sudoku::http {

std::string_view reason_phrase(Status status) {
    switch (status) {
        case Status::ok: return "OK";
        case Status::no_content: return "No Content";
        case Status::see_other: return "See Other";
        case Status::bad_request: return "Bad Request";
        case Status::not_found: return "Not Found";
        case Status::method_not_allowed: return "Method Not Allowed";
        case Status::content_too_large: return "Content Too Large";
        case Status::uri_too_long: return "URI Too Long";
        case Status::unsupported_media_type: return "Unsupported Media Type";
        case Status::internal_error: return "Internal Server Error";
        case Status::unavailable: return "Service Unavailable";
    }
    return {};
}

std::string_view Response::header(std::string_view name) const {
    const auto found = std::ranges::find(headers, name, &Header::name);
    return found == headers.end() ? std::string_view() : found->value;
}

std::string media_type(std::string_view content_type) {
    std::string type(content_type.substr(0, content_type.find_first_of("; \t")));
    for (char& c : type) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return type;
}

}  // namespace sudoku::http
