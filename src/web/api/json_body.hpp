#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/fields.hpp"

namespace sudoku::web {

using JsonMembers = std::vector<std::pair<std::string, std::string>>;

/// The members of a flat JSON object, as the text that a form would carry. `fields` gets any fault.
JsonMembers read_json_members(std::string_view body, const Catalog& words, Fields& fields);

}  // namespace sudoku::web
