#include "opensudoku.hpp"

#include <algorithm>

#include <pugixml.hpp>

#include "cells.hpp"
#include "scan.hpp"
#include "sudoku/core/typed_text.hpp"

namespace sudoku::formats {
namespace {

/// Plain cells, or a saved game: `version: N`, then a value, notes and an editable flag for each cell.
Entry read_game(std::string_view data, std::size_t line) {
    data = trim(data);
    if (!data.starts_with("version")) return read_cells(one_cell_a_character(data), line);
    data.remove_prefix(std::min(data.find_first_of(" \n", data.find_first_of("0123456789")), data.size()));
    const std::vector<std::string_view> fields = split_fields(trim(data), "|");
    Cells cells;
    for (std::size_t i = 0; i + 2 < fields.size(); i += 3) cells.emplace_back(fields[i + 2] == "0" ? fields[i] : ".");
    return read_cells(cells, line);
}

class GameCollector : public pugi::xml_tree_walker {
public:
    GameCollector(std::string_view document, std::size_t first_line, std::vector<Entry>& entries)
        : document_(document), line_(first_line), entries_(entries) {}

    bool for_each(pugi::xml_node& node) override {
        if (std::string_view(node.name()) == "game") {
            entries_.push_back(read_game(node.attribute("data").value(), line_at(node.offset_debug())));
        }
        return true;
    }

    /// Offsets must come in rising order.
    std::size_t line_at(std::ptrdiff_t offset) {
        const std::size_t end = std::max(static_cast<std::size_t>(offset), counted_);
        line_ += static_cast<std::size_t>(std::ranges::count(document_.substr(0, end).substr(counted_), '\n'));
        counted_ = std::min(end, document_.size());
        return line_;
    }

private:
    std::string_view document_;
    std::size_t line_;
    std::size_t counted_ = 0;
    std::vector<Entry>& entries_;
};

}  // namespace

void read_opensudoku(const std::string& document, std::size_t first_line, std::vector<Entry>& entries) {
    pugi::xml_document tree;
    const pugi::xml_parse_result parsed =
        tree.load_buffer(document.data(), document.size(), pugi::parse_default, pugi::encoding_utf8);
    GameCollector collector(document, first_line, entries);
    // The tree holds all that came before an error.
    tree.traverse(collector);
    if (!parsed)
        entries.push_back(failure(collector.line_at(parsed.offset),
                                  {.kind = Problem::Kind::bad_xml, .excerpt = parsed.description()}));
}

}  // namespace sudoku::formats
