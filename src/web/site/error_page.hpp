#pragma once

#include <string>

#include "sudoku/i18n/phrases.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// Why a request is not served.
struct Refusal {
    http::Status status;
    Message headline;
    Message detail;
};

inline constexpr Refusal not_found{http::Status::not_found, Message("Page not found"),
                                   Message("There is no page at this address.")};

/// The way on from an error.
struct Offer {
    http::Url url;
    std::string label;
};

http::Response error_page(const Visit& visit, http::Status status, const i18n::Outcome& outcome, const Offer& offer);
/// An error page that offers the site's own game.
http::Response error_page(const Visit& visit, http::Status status, const i18n::Outcome& outcome);

/// An error page, or the API's problem.
http::Response refuse(const Visit& visit, const Refusal& refusal);
http::Response refuse(const Visit& visit, const FieldFault& fault);

}  // namespace sudoku::web
