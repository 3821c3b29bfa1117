#include "sudoku/core/shape.hpp"

namespace sudoku {

constexpr Shape::Shape(int box_rows, int box_columns)
    : size_(box_rows * box_columns), box_rows_(box_rows), box_columns_(box_columns) {
    std::array<int, max_units> filled{};
    for (Cell cell = 0; cell < size_ * size_; ++cell) {
        const int row = cell / size_;
        const int column = cell % size_;
        const int box = row / box_rows * box_rows + column / box_columns;
        units_[cell] = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(size_ + column),
                        static_cast<std::uint8_t>(2 * size_ + box)};
        places_in_box_[cell] = static_cast<std::uint8_t>(filled[2 * size_ + box]);
        for (const Unit unit : units_[cell]) {
            cells_[unit][filled[unit]++] = static_cast<std::uint8_t>(cell);
            cell_sets_[unit].insert(cell);
        }
    }
    for (Cell cell = 0; cell < size_ * size_; ++cell) {
        for (const Unit unit : units_[cell]) peers_[cell] |= cell_sets_[unit];
        peers_[cell].erase(cell);
    }
}

const Shape* Shape::of_size(int size) {
    static constexpr std::array<Shape, sizes.size()> shapes = {Shape(2, 2), Shape(2, 3), Shape(2, 4),
                                                               Shape(3, 3), Shape(3, 4), Shape(4, 4)};
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        if (sizes[i] == size) return &shapes[i];
    }
    return nullptr;
}

const Shape* Shape::with_cells(std::size_t cell_count) {
    for (const std::size_t size : sizes) {
        if (size * size == cell_count) return of_size(static_cast<int>(size));
    }
    return nullptr;
}

}  // namespace sudoku
