#pragma once

#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

/// For the head of a page that is not posted. It holds under a prefix too, where no crawler looks for robots.txt.
void write_crawler_tags(html::Writer& out, const Visit& visit);
/// Names the one address under which search engines should list a page.
void write_canonical_link(html::Writer& out, const Visit& visit, http::Url page);

}  // namespace sudoku::web
