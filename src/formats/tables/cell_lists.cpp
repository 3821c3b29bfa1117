// A table with a puzzle in one field, whose cells are set apart: `7,5 3 0 0 ...,5 3 4 6 ...` or `7,"5,3,0,0,..."`.
#include "formats/format_table.hpp"
#include "formats/free_form/row.hpp"
#include "formats/free_form/solutions.hpp"
#include "formats/line_text.hpp"
#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

// A 6x6 puzzle with its separators. Sixteen cells in a field may be a row.
constexpr std::size_t shortest_cell_list = 2 * 36 - 1;

Entries read_listed_cells(const Words& fields, std::size_t line) {
    Entries entries;
    if (fields.size() < 2) return entries;
    for (const std::string_view field : fields) {
        if (field.size() < shortest_cell_list) continue;
        const Row row = read_row(field, line);
        const std::size_t count = row.cells.size();
        if (row.kind != Row::Kind::cells || row.candidates || count <= widest_row) return {};
        entries.push_back(read_cells(row.cells, line));
    }
    // Without one whole puzzle, the fields may be parts of one.
    if (std::ranges::all_of(entries, [](const Entry& entry) { return entry.problem.has_value(); })) return {};
    drop_solutions_beside_puzzles(entries);
    return entries;
}

}  // namespace

Entries read_cell_lists(const Source& source) {
    if (source.text.size() <= shortest_cell_list) return {};
    const std::string_view text = without_comment(source.text);
    if (has_any(text, "[]{}()")) return {};
    Entries entries = read_listed_cells(split_words(text, "\""), source.line);
    if (entries.empty()) entries = read_listed_cells(split_words(text, ",;\t"), source.line);
    return entries;
}

}  // namespace sudoku::formats
