#pragma once

#include <span>
#include <string_view>

#include "formats/format_table.hpp"

/// The formats that are written in XML.
namespace sudoku::formats {

using XmlNodes = std::span<const XmlNode>;

/// Gives nothing for a document that is not of its kind.
using ReadXml = Entries(XmlNodes nodes, const Source& source);

ReadXml read_opensudoku, read_ksudoku, read_html_tables, read_other_xml;

inline bool is_element(const XmlNode& node, std::string_view name) {
    return node.kind == XmlNode::Kind::element && node.name == name;
}

/// An attribute of the element that `nodes` starts with; empty if there is none.
std::string_view attribute_of(XmlNodes nodes, std::string_view name);

}  // namespace sudoku::formats
