#pragma once

#include <string>

#include "sudoku/text/site.hpp"
#include "visit.hpp"

namespace sudoku::web {

/// The way on from an error.
struct Offer {
    http::Url url;
    std::string label;
};

http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome, const Offer& offer);
/// An error page that offers the site's own game.
http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome);
http::Response refuse(const Visit& visit, http::Status status, text::Refusal refusal);

}  // namespace sudoku::web
