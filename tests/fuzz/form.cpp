// Input: a query, a content type and a body, between line breaks.
#include "sudoku/http/form.hpp"

#include <algorithm>

#include "sudoku/http/message.hpp"
#include "sudoku/http/url.hpp"
#include "target.hpp"

namespace sudoku::fuzz {
namespace {

void check_fields(const http::Form& form) {
    http::Url link("/");
    std::vector<http::Form::Field> written;
    for (const http::Form::Field& field : form.fields()) {
        if (field.name.empty() || field.value.empty()) continue;
        link.with(field.name, field.value);
        written.push_back(field);
    }
    require(link.text().find_first_of("\"<> \r\n#") == std::string::npos, "a link is safe in a page and a header");

    std::string_view query = link.text();
    take_part(query, '?');
    const auto same = [](const auto& a, const auto& b) { return a.name == b.name && a.value == b.value; };
    require(std::ranges::equal(http::Form(query).fields(), written, same), "a link gives its fields back");
    if (!form.fields().empty())
        require(form.find(form.fields().back().name) == form.fields().back().value, "the last value counts");
}

}  // namespace

void try_input(std::string_view input) {
    const std::string_view query = take_part(input);
    const std::string_view content_type = take_part(input);
    check_fields(http::Form(query, input));
    check_fields(http::Form(query, input, content_type));
    require(http::media_type(content_type).find(';') == std::string::npos, "a media type has no parameters");

    const std::string link = http::Url(http::decode_path(query)).text();
    require(link.starts_with('/') && !link.starts_with("//"), "a link stays on this host");
}

}  // namespace sudoku::fuzz
