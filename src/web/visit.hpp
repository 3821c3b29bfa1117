#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/core/grid.hpp"
#include "sudoku/http/form.hpp"
#include "sudoku/http/message.hpp"
#include "sudoku/http/url.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::web {

/// Thrown for a field that cannot be used. The route table turns it into a 400.
struct BadField {
    std::string field;
    std::string cause;
};

/// One request, decoded. A field that is empty counts as absent, and a wrong one throws BadField.
struct Visit {
    const Site& site;
    const http::Request& request;
    const http::Form& form;

    std::string_view field(std::string_view name) const { return form.find(name).value_or(std::string_view()); }
    std::optional<int> number(std::string_view name, int lowest, int highest) const;
    /// The index of the value among `choices`.
    std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices) const;
    /// Puzzle text. Its clues may clash.
    std::optional<Grid> grid(std::string_view name) const;
    std::optional<std::uint64_t> seed() const;

    /// A link to a route, under the site's mount point.
    http::Url url(std::string_view route) const { return http::Url(std::string(request.mount) += route); }
    /// With the scheme and the host, for use outside the site.
    std::string absolute(http::Url link) const { return link.at(request.origin).text(); }

    bool embedded() const { return request.path == "/embed"; }
    /// Where games are played: the front page, or the embedded one in its colours.
    http::Url game_url() const;
};

http::Response redirect(const http::Url& target);

}  // namespace sudoku::web
