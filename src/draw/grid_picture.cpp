#include "sudoku/draw/grid_picture.hpp"

#include <string>

#include "sudoku/core/notation.hpp"

namespace sudoku::draw {
namespace {

/// A path of lines after every `rows` rows and every `columns` columns.
std::string lattice(int size, int rows, int columns) {
    const std::string length = std::to_string(size * cell_side);
    std::string path;
    for (int row = 0; row <= size; row += rows)
        path.append("M0 ").append(std::to_string(row * cell_side)).append("h").append(length);
    for (int column = 0; column <= size; column += columns)
        path.append("M").append(std::to_string(column * cell_side)).append(" 0v").append(length);
    return path;
}

void write_digits(html::Writer& out, const Grid& grid, const CellSet& cells, int weight) {
    constexpr int baseline = 43;
    out.put<
        R"(<g fill="currentColor" font-family="Helvetica,Arial,sans-serif" font-size="36" font-weight="{}" text-anchor="middle">)">(
        weight);
    for (const Cell cell : cells) {
        out.put<R"(<text x="{}" y="{}">{}</text>)">(grid.shape().column(cell) * cell_side + cell_side / 2,
                                                    grid.shape().row(cell) * cell_side + baseline,
                                                    symbol_of(grid[cell]));
    }
    out.put<"</g>">();
}

}  // namespace

void write_grid(html::Writer& out, const Grid& puzzle) {
    const Shape& shape = puzzle.shape();
    out.put<
        R"(<g fill="none" stroke="currentColor" stroke-linecap="square"><path d="{}" stroke-opacity=".5"/><path d="{}" stroke-width="4"/></g>)">(
        lattice(shape.size(), 1, 1), lattice(shape.size(), shape.box_rows(), shape.box_columns()));
    write_digits(out, puzzle, cells_that_differ(puzzle, Grid(shape)), 600);
}

void write_picture(html::Writer& out, const Grid& puzzle, const Grid* solution) {
    const int side = picture_side(puzzle.size());
    out.put<R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" role="img" aria-label="Sudoku {}">)">(
        -margin, -margin, side, side, to_text(puzzle));
    write_grid(out, puzzle);
    if (solution != nullptr) write_digits(out, *solution, cells_that_differ(*solution, puzzle), 300);
    out.put<"</svg>\n">();
}

}  // namespace sudoku::draw
