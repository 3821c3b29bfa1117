#pragma once

#include "game_parts.hpp"

/// A view as data, for the site's own script. docs/formats.md lists the members.
namespace sudoku::web {

inline bool wants_json(const Visit& visit) {
    return visit.field("view") == "json";
}

http::Response view_as_json(const GameScreen& screen);
/// Into a page, so that the script has its model before the first key.
void write_first_view(html::Writer& out, const GameScreen& screen);
/// In place of the page for a damaged link.
http::Response damage_as_json(const Visit& visit, const i18n::Outcome& damage);

}  // namespace sudoku::web
