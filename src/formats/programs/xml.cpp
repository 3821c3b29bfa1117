#include "xml.hpp"

#include "formats/line_reader.hpp"
#include "formats/line_text.hpp"
#include "formats/scan.hpp"
#include "formats/variants.hpp"

namespace sudoku::formats {
namespace {

constexpr auto xml_formats = std::to_array<ReadXml*>({read_ksudoku, read_opensudoku, read_html_tables, read_other_xml});

std::optional<Entry> refused_xml_variant(XmlNodes nodes) {
    for (const XmlNode& node : nodes) {
        const bool names_kind = is_one_of(node.name, {"type", "variant", "kind"});
        const std::string_view name = names_kind ? trim(node.value) : node.name;
        if ((names_kind || node.kind == XmlNode::Kind::element) && variant_named_by(name))
            return refuse_variant(node.line, name);
    }
    return std::nullopt;
}

/// Reads the texts of neighbouring elements of one name, such as nine rows. They may as well be dates or ids, so they
/// give a problem only if there are enough of them for a grid or one is long enough for a puzzle.
void read_text_run(std::vector<Source>& lines, Entries& entries) {
    const auto is_long = [](const Source& source) { return source.text.size() > standard_cells / 2; };
    const bool meant_as_puzzle = lines.size() >= smallest_size || std::ranges::any_of(lines, is_long);
    for (Entry& entry : read_inner_lines(lines)) {
        if (meant_as_puzzle || !entry.problem) entries.push_back(std::move(entry));
    }
    lines.clear();
}

}  // namespace

std::string_view attribute_of(XmlNodes nodes, std::string_view name) {
    for (const XmlNode& node : nodes.subspan(1)) {
        if (node.kind != XmlNode::Kind::attribute) break;
        if (node.name == name) return node.value;
    }
    return {};
}

/// XML of no known program, with rows or whole puzzles as its texts, or puzzles as its attributes.
Entries read_other_xml(XmlNodes nodes, const Source& source) {
    Entries entries;
    std::vector<Source> run;
    std::string_view run_name;
    for (const XmlNode& node : nodes) {
        // A shorter text may be a single cell, whose empty neighbours have no text to count.
        if (trim(node.value).size() < smallest_size || announces_solution(node.name)) continue;
        const bool is_attribute = node.kind == XmlNode::Kind::attribute;
        if (is_attribute && (node.value.size() < smallest_cells || contains(node.value, ":"))) continue;
        if (node.name != run_name) read_text_run(run, entries);
        run_name = node.name;
        std::size_t line = node.line;
        for (const std::string_view text : split_fields(node.value, "\n"))
            run.push_back({trim(text), line++, source.parsers});
    }
    read_text_run(run, entries);
    if (entries.empty()) return entries;
    if (std::optional<Entry> refusal = refused_xml_variant(nodes)) return {std::move(*refusal)};
    return entries;
}

bool opens_xml(std::string_view line) {
    return line.starts_with("<?xml") || line.starts_with("<!--") || line.starts_with("<opensudoku") ||
           line.starts_with("<ksudoku") || line.starts_with("<!DOCTYPE ksudoku");
}

Entries read_xml(const Source& source) {
    if (source.cut_short) return {failure(0, {Problem::Kind::xml_too_large})};
    if (source.parsers.xml == nullptr) return {failure(source.line, {Problem::Kind::needs_parser})};
    const XmlDocument document = source.parsers.xml(source.text, source.line);
    Entries entries;
    for (ReadXml* const read : xml_formats) {
        if (entries.empty()) entries = read(document.nodes, source);
    }
    if (document.fault) entries.push_back(*document.fault);
    if (entries.empty()) entries.push_back(failure(0, {Problem::Kind::no_puzzle}));
    return entries;
}

}  // namespace sudoku::formats
