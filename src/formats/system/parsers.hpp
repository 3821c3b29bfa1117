#pragma once

#include "sudoku/formats/parsers.hpp"

namespace sudoku::formats {

std::optional<formats::Link> parse_link(std::string_view url);
formats::XmlDocument parse_xml(std::string_view text, std::size_t first_line);

}  // namespace sudoku::formats
