#pragma once

#include <string_view>

#include "visit.hpp"

namespace sudoku::web {

/// A file of data/static, built into the program.
struct Asset {
    std::string_view name;
    std::string_view route;  ///< Holds a hash of the content, so a browser may keep the file for ever.
    std::string_view content;
};

/// Throws for a name that was not built in.
const Asset& asset(std::string_view name);

http::Response asset_file(const Visit& visit);

}  // namespace sudoku::web
