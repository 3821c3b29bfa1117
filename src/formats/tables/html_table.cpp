// An HTML table with a `td` for each cell. A page is seldom XML, but its tables nearly are, so only they are parsed.
#include <utility>

#include "formats/free_form/grids.hpp"
#include "formats/line_text.hpp"
#include "formats/programs/xml.hpp"
#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

bool is_html_element(const XmlNode& node, std::string_view name) {
    return node.kind == XmlNode::Kind::element && same_in_any_case(node.name, name);
}

/// Closes the elements that HTML leaves open, and drops the one entity that XML lacks and grids use.
std::string as_xml(std::string_view html) {
    constexpr std::string_view no_break_space = "&nbsp;";
    std::string xml;
    bool in_void_element = false;
    for (std::size_t i = 0; i < html.size(); ++i) {
        if (html.substr(i).starts_with(no_break_space)) {
            i += no_break_space.size() - 1;
            continue;
        }
        if (html[i] == '<') {
            constexpr std::size_t longest_tag = 8;
            in_void_element =
                is_one_of(first_word(html.substr(i + 1, longest_tag)), {"br", "col", "hr", "img", "input"});
        }
        if (html[i] == '>' && std::exchange(in_void_element, false) && !xml.ends_with('/')) xml += '/';
        xml += html[i];
    }
    return xml;
}

/// The rows of the table that `nodes` starts with, up to the next table. Headings are left out.
Rows rows_of_table(XmlNodes nodes) {
    Rows rows;
    bool in_cell = false;
    for (const XmlNode& node : nodes.subspan(1)) {
        if (is_html_element(node, "table")) break;
        if (is_html_element(node, "tr")) rows.push_back({.kind = Row::Kind::cells, .line = node.line});
        if (is_html_element(node, "tr") || is_html_element(node, "th")) in_cell = false;
        if (rows.empty()) continue;
        Cells& cells = rows.back().cells;
        if (is_html_element(node, "td")) {
            cells.emplace_back();
            in_cell = true;
        }
        const bool is_value = node.kind == XmlNode::Kind::attribute && same_in_any_case(node.name, "value");
        if (!in_cell || (node.kind != XmlNode::Kind::text && !is_value)) continue;
        const std::string text = fold_to_ascii(node.value);
        cells.back() = CellText(std::string(cells.back().text()).append(trim(text)));
    }
    std::erase_if(rows, [](const Row& row) { return row.cells.empty(); });
    return rows;
}

/// False for a table of other things, or of whole puzzles.
bool is_grid_table(const Rows& rows) {
    std::size_t cells = 0;
    std::size_t short_cells = 0;
    for (const Row& row : rows) {
        if (row.cells.size() < smallest_size) return false;
        cells += row.cells.size();
        short_cells += count_where(row.cells, [](const CellText& cell) { return cell.text().size() <= 2; });
    }
    // Fewer than one cell a row may be longer, as a typo or a label is.
    return rows.size() >= smallest_size && short_cells + rows.size() > cells;
}

}  // namespace

Entries read_html_tables(XmlNodes nodes, const Source& /*source*/) {
    Entries entries;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (!is_html_element(nodes[i], "table")) continue;
        Rows rows = rows_of_table(nodes.subspan(i));
        if (!is_grid_table(rows)) continue;
        for (Entry& entry : read_grids(std::move(rows))) entries.push_back(std::move(entry));
    }
    return entries;
}

bool opens_html(std::string_view line) {
    if (!line.starts_with('<')) return false;
    return starts_in_any_case(line, "<!doctype html") ||
           is_one_of(first_word(line), {"html", "body", "meta", "div", "table"});
}

Entries read_html(const Source& source) {
    if (source.cut_short) return {};
    constexpr std::string_view table_end = "</TABLE>";
    const std::string capitals = upper_case(source.text);
    Entries entries;
    std::size_t line = source.line;
    std::size_t done = 0;
    for (std::size_t end = capitals.find(table_end); end != nowhere; end = capitals.find(table_end, done)) {
        const std::string_view part = source.text.substr(done, end + table_end.size() - done);
        // The innermost table, since others may lay out the page.
        const std::size_t start = std::string_view(capitals).substr(done, part.size()).rfind("<TABLE");
        done += part.size();
        const std::size_t table_line = line + static_cast<std::size_t>(std::ranges::count(part.substr(0, start), '\n'));
        line += static_cast<std::size_t>(std::ranges::count(part, '\n'));
        if (start == nowhere) continue;
        if (source.parsers.xml == nullptr) return {failure(table_line, {Problem::Kind::needs_parser})};

        const XmlDocument table = source.parsers.xml(as_xml(part.substr(start)), table_line);
        if (!table.fault) {
            for (Entry& entry : read_html_tables(table.nodes, source)) entries.push_back(std::move(entry));
        } else if (static_cast<std::size_t>(std::ranges::count(part.substr(start), '<')) > standard_cells) {
            // With that many tags it may be a grid.
            entries.push_back(*table.fault);
        }
    }
    return entries;
}

}  // namespace sudoku::formats
