#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sudoku/html/writer.hpp"
#include "visit.hpp"

namespace sudoku::web {

/// The level that forms offer first, and that an order without one gets.
inline constexpr int usual_stars = 2;

/// Writes all that comes before a page's own content. `title` goes before the site's name.
html::Writer begin_page(const Visit& visit, std::string_view title);
http::Response end_page(const Visit& visit, html::Writer out, http::Status status = http::Status::ok);

struct Option {
    std::string value;
    std::string label;
};

/// A labelled drop-down.
void write_choice(html::Writer& out, std::string_view label, std::string_view name, std::span<const Option> options,
                  std::string_view chosen);
void write_size_choice(html::Writer& out, int chosen);
void write_stars_choice(html::Writer& out, int chosen);
void write_mode_choice(html::Writer& out, std::string_view chosen);

}  // namespace sudoku::web
