#pragma once

#include <string>
#include <string_view>

#include "sudoku/http/form.hpp"
#include "sudoku/http/message.hpp"
#include "sudoku/http/url.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::web {

/// One request, decoded.
struct Visit {
    const Site& site;
    const http::Request& request;
    const http::Form& form;

    /// Empty if the field is absent.
    std::string_view field(std::string_view name) const { return form.find(name).value_or(std::string_view()); }
    /// A link to a route, under the site's mount point.
    http::Url url(std::string_view route) const { return http::Url(std::string(request.mount) += route); }
};

}  // namespace sudoku::web
