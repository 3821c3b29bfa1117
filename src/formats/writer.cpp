#include "sudoku/formats/writer.hpp"

#include "sudoku/core/notation.hpp"

namespace sudoku::formats {
namespace {

/// How to draw a grid in characters.
struct Stationery {
    std::string_view row_start{};
    std::string_view between_cells{};
    std::string_view between_boxes{};
    std::string_view row_end{};
    char rule_crossing = 0;  ///< 0 for no rules between the bands.
    bool numbers = false;
};

std::string drawn_row(const Grid& grid, int row, const Stationery& style) {
    const Shape& shape = grid.shape();
    std::string text(style.row_start);
    for (int column = 0; column < shape.size(); ++column) {
        if (column > 0) text += column % shape.box_columns() == 0 ? style.between_boxes : style.between_cells;
        const Digit digit = grid[shape.cell(row, column)];
        text += style.numbers ? std::to_string(digit) : std::string(1, symbol_of(digit));
    }
    return text.append(style.row_end) += '\n';
}

void append_drawn(std::string& out, const Grid& grid, const Stationery& style) {
    std::string rule;
    if (style.rule_crossing != 0) {
        for (const char c : drawn_row(grid, 0, style)) rule += c == '|' ? style.rule_crossing : '-';
        rule.back() = '\n';
    }
    const bool framed = !style.row_start.empty();
    for (int row = 0; row < grid.size(); ++row) {
        if (row % grid.shape().box_rows() == 0 && (row > 0 || framed)) out += rule;
        out += drawn_row(grid, row, style);
    }
    if (framed) out += rule;
}

void append_game_element(std::string& out, const Grid& grid) {
    out += "  <game data=\"";
    for (const Digit digit : grid.digits()) out += digit == blank ? '0' : symbol_of(digit);
    out += "\"/>\n";
}

}  // namespace

void append_puzzle(std::string& out, const Grid& puzzle, Format format) {
    switch (format) {
        case Format::line:
            append_text(out, puzzle);
            out += '\n';
            break;
        case Format::grid:
            append_drawn(out, puzzle, {.between_cells = " ", .between_boxes = " ", .numbers = true});
            break;
        case Format::pretty: append_drawn(out, puzzle, {"| ", " ", " | ", " |", '+'}); break;
        case Format::sdk: append_drawn(out, puzzle, {}); break;
        case Format::ss: append_drawn(out, puzzle, {.between_boxes = "|", .rule_crossing = '-'}); break;
        case Format::opensudoku: append_game_element(out, puzzle); break;
    }
}

std::string_view invalid_entry(Format format) {
    return format == Format::opensudoku ? "  <!-- invalid -->\n" : "invalid\n";
}

Framing framing(Format format) {
    if (format == Format::line) return {};
    if (format != Format::opensudoku) return {.separator = "\n"};
    return {.opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n",
            .closing = "</opensudoku>\n"};
}

}  // namespace sudoku::formats
