// KSudoku's saved games: a `graph` element with the rules, then `values` with the clues.
#include "formats/scan.hpp"
#include "formats/variants.hpp"
#include "xml.hpp"

namespace sudoku::formats {
namespace {

/// Column by column, with `b` for 1 and `_` for a blank.
Entry read_ksudoku_values(std::string_view values, std::size_t line) {
    Cells cells = one_cell_a_character(values);
    const Ruleset* const classic = Ruleset::with_cells(values.size());
    if (classic == nullptr || cells.size() != values.size()) return read_cells(cells, line);
    for (Cell cell = 0; cell < classic->layout().cell_count(); ++cell) {
        const char value = values[classic->layout().cell(classic->layout().column(cell), classic->layout().row(cell))];
        cells[cell] = value > 'a' && value <= 'z' ? CellText(std::to_string(value - 'a')) : CellText(value);
    }
    Entry entry = read_cells(cells, line);
    entry.note = Note::none;
    return entry;
}

}  // namespace

Entries read_ksudoku(XmlNodes nodes, const Source& /*source*/) {
    if (nodes.empty() || !is_element(nodes.front(), "ksudoku")) return {};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const XmlNode& node = nodes[i];
        if (node.kind == XmlNode::Kind::text && node.name == "values")
            return {read_ksudoku_values(trim(node.value), node.line)};
        if (!is_element(node, "graph")) continue;
        for (const std::string_view name : {"specific-type", "type"}) {
            const std::string_view type = attribute_of(nodes.subspan(i), name);
            if (!is_one_of(type, {"", "Plain", "sudoku"})) return {refuse_variant(node.line, type)};
        }
    }
    return {};
}

}  // namespace sudoku::formats
