#pragma once

#include <string_view>

#include "visit.hpp"

namespace sudoku::web {

/// A file of data/static, or `site.css` for the operator's style sheet. The link holds a hash of the content, so a
/// browser may keep the file for ever.
http::Url asset_url(const Visit& visit, std::string_view name);

/// Empty for a name that was not built in.
std::string_view asset_content(std::string_view name);

}  // namespace sudoku::web
