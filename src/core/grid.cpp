#include "sudoku/core/grid.hpp"

#include <algorithm>

namespace sudoku {

int Grid::filled_count() const {
    return cell_count() - static_cast<int>(std::ranges::count(digits(), blank));
}

CellSet cells_that_differ(const Grid& grid, const Grid& other) {
    CellSet cells;
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        if (grid[cell] != blank && grid[cell] != other[cell]) cells.insert(cell);
    }
    return cells;
}

std::optional<Clash> first_clash(const Grid& grid) {
    const Shape& shape = grid.shape();
    std::array<DigitSet, max_units> seen{};
    for (Cell cell = 0; cell < grid.cell_count(); ++cell) {
        const Digit digit = grid[cell];
        if (digit == blank) continue;
        for (const Unit unit : shape.units(cell)) {
            if (seen[unit].contains(digit)) {
                const auto cells = shape.cells(unit);
                const Cell first = *std::ranges::find_if(cells, [&](Cell other) { return grid[other] == digit; });
                return Clash{digit, unit, first, cell};
            }
            seen[unit].insert(digit);
        }
    }
    return std::nullopt;
}

}  // namespace sudoku
