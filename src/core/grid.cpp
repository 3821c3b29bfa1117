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

}  // namespace sudoku
