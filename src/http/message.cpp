#include "sudoku/http/message.hpp"

#include <algorithm>

namespace sudoku::http {

std::string_view reason_phrase(Status status) {
    const auto* found = std::ranges::find(statuses, status, &StatusInfo::status);
    return found == statuses.end() ? std::string_view() : found->reason_phrase;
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
