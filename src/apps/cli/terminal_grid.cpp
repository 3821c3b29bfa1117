#include "terminal_grid.hpp"

#include <string_view>

namespace sudoku::cli {
namespace {

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - text.size(), ' ') + text;
}

}  // namespace

std::string terminal_grid(const game::Game& game, bool colour) {
    const Shape& shape = game.shape();
    const std::size_t width = shape.size() > 9 ? 3 : 2;
    const auto painted = [&](std::string_view code, const std::string& text) {
        return colour ? std::string("\x1B[").append(code) + 'm' + text + "\x1B[0m" : text;
    };
    const auto line = [&](const std::string& start, const std::string& between_boxes, const auto& text_of) {
        std::string text = start;
        for (int column = 0; column < shape.size(); ++column) {
            text += text_of(column);
            if ((column + 1) % shape.box_columns() == 0) text += between_boxes;
        }
        return text + '\n';
    };
    const std::string margin(width + 1, ' ');
    const std::string rule = line(margin + '+', "-+", [&](int /*column*/) { return std::string(width, '-'); });
    const CellSet clashing = game.clashing_cells();

    std::string text =
        line(margin + ' ', "  ", [&](int column) { return painted("2", padded(std::to_string(column), width)); });
    for (int row = 0; row < shape.size(); ++row) {
        if (row % shape.box_rows() == 0) text += rule;
        text += line(painted("2", padded(std::to_string(row), width)) + " |", " |", [&](int column) {
            const Cell cell = shape.cell(row, column);
            if (game.grid()[cell] == blank) return padded(".", width);
            const std::string_view own_colour = game.puzzle()[cell] == blank ? "34" : "1";
            return painted(clashing.contains(cell) ? "31;4" : own_colour,
                           padded(std::to_string(game.grid()[cell]), width));
        });
    }
    return text + rule;
}

}  // namespace sudoku::cli
