#include <algorithm>

#include <pugixml.hpp>

#include "sudoku/formats/system/file_reader.hpp"

namespace sudoku::formats {
namespace {

class NodeLister : public pugi::xml_tree_walker {
public:
    NodeLister(std::string_view text, std::size_t first_line, std::vector<XmlNode>& nodes)
        : text_(text), line_(first_line), nodes_(nodes) {}

    bool for_each(pugi::xml_node& node) override {
        const std::size_t line = line_at(node.offset_debug());
        if (node.type() != pugi::node_element) {
            nodes_.push_back({XmlNode::Kind::text, node.parent().name(), node.value(), line});
            return true;
        }
        nodes_.push_back({XmlNode::Kind::element, node.name(), {}, line});
        for (const pugi::xml_attribute& attribute : node.attributes())
            nodes_.push_back({XmlNode::Kind::attribute, attribute.name(), attribute.value(), line});
        return true;
    }

    /// Offsets must come in rising order.
    std::size_t line_at(std::ptrdiff_t offset) {
        const std::size_t end = std::clamp(static_cast<std::size_t>(offset), counted_, text_.size());
        line_ += static_cast<std::size_t>(std::ranges::count(text_.substr(counted_, end - counted_), '\n'));
        counted_ = end;
        return line_;
    }

private:
    std::string_view text_;
    std::size_t line_;
    std::size_t counted_ = 0;
    std::vector<XmlNode>& nodes_;
};

}  // namespace

XmlDocument parse_xml(std::string_view text, std::size_t first_line) {
    XmlDocument document{.storage = {text.begin(), text.end()}};
    // Parsed in place, names and values outlive the tree.
    pugi::xml_document tree;
    const pugi::xml_parse_result parsed =
        tree.load_buffer_inplace(document.storage.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    NodeLister lister(text, first_line, document.nodes);
    tree.traverse(lister);
    if (!parsed) {
        const Problem problem{.kind = Problem::Kind::bad_xml, .excerpt = parsed.description()};
        document.fault = Entry{.problem = problem, .line = lister.line_at(parsed.offset)};
    }
    return document;
}

}  // namespace sudoku::formats
