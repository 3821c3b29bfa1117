#pragma once

#include <string_view>

#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

/// Writes all that comes before a page's own content. `title` goes before the site's name.
html::Writer begin_page(const Visit& visit, std::string_view title, const html::Fragment* more_head = nullptr);
http::Response end_page(const Visit& visit, html::Writer out, http::Status status = http::Status::ok);
/// For a page whose own form has the language picker.
http::Response end_page_with_picker(const Visit& visit, html::Writer out, http::Status status = http::Status::ok);

}  // namespace sudoku::web
