#pragma once

#include <string_view>
#include <vector>

#include "web/visit.hpp"

namespace sudoku::web {

/// A file of data/static, or `site.css` for the operator's style sheet. The link holds the site's version, so a browser
/// may keep the file for ever.
http::Url asset_url(const Visit& visit, std::string_view name);

/// The files that a browser needs to do without the server.
std::vector<std::string_view> offline_files(const Site& site);

}  // namespace sudoku::web
