#pragma once

#include <string>
#include <string_view>

#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

/// `title`, if there is one, and then the site's name.
std::string page_title(const Visit& visit, std::string_view title);
/// Writes all that comes before a page's own content.
html::Writer begin_page(const Visit& visit, std::string_view title, const html::Fragment* more_head = nullptr);
http::Response end_page(const Visit& visit, html::Writer out, http::Status status = http::Status::ok);
/// For a page whose own form has the language picker.
http::Response end_page_with_picker(const Visit& visit, html::Writer out, http::Status status = http::Status::ok);
/// With the headers of a page, which the script's JSON has too.
http::Response response_to_visitor(const Visit& visit, http::Status status, std::string_view type, std::string body);

}  // namespace sudoku::web
