#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/entry.hpp"

namespace sudoku::formats {

/// The parts of a URL, percent-decoded.
struct Link {
    struct Parameter {
        std::string name;
        std::string value;
    };
    std::string host{};
    std::vector<std::string> path{};  ///< Without empty segments.
    std::vector<Parameter> query{};
    std::string fragment{};
};

struct XmlNode {
    enum class Kind { element, attribute, text };
    Kind kind = Kind::element;
    std::string_view name{};  ///< For text, that of the element around it.
    std::string_view value{};
    std::size_t line = 0;
};

/// Nodes in the order of the text: each element, then its attributes, then its content.
struct XmlDocument {
    std::vector<XmlNode> nodes{};
    std::optional<Entry> fault{};  ///< The nodes are those before it.
    std::vector<char> storage{};   ///< What the nodes point into, so a document is moved and never copied.
};

/// The parsers whose libraries a browser lacks. system/file_reader.hpp has them. Without them, a text that needs one
/// gives `Problem::Kind::needs_parser`.
struct Parsers {
    std::optional<Link> (*link)(std::string_view url) = nullptr;
    XmlDocument (*xml)(std::string_view text, std::size_t first_line) = nullptr;
};

}  // namespace sudoku::formats
