#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sudoku/core/sets.hpp"

namespace sudoku {

enum class UnitKind { row, column, box };

inline constexpr std::array<int, 6> sizes = {4, 6, 8, 9, 12, 16};

/// The geometry of one grid size, as tables. There is one instance per size, so shapes compare by address.
class Shape {
public:
    /// Null unless `size` is one of `sizes`.
    static const Shape* of_size(int size);
    static const Shape* with_cells(std::size_t cell_count);
    static const Shape& standard() { return *of_size(9); }

    Shape(const Shape&) = delete;
    Shape& operator=(const Shape&) = delete;

    int size() const { return size_; }
    int box_rows() const { return box_rows_; }
    int box_columns() const { return box_columns_; }
    int cell_count() const { return size_ * size_; }
    int unit_count() const { return 3 * size_; }
    DigitSet digits() const { return DigitSet::first(size_); }

    Cell cell(int row, int column) const { return row * size_ + column; }
    int row(Cell cell) const { return units_[cell][0]; }
    int column(Cell cell) const { return units_[cell][1] - size_; }
    int box(Cell cell) const { return units_[cell][2] - 2 * size_; }
    /// Where a cell comes among the cells of its box, from 0.
    int place_in_box(Cell cell) const { return places_in_box_[cell]; }

    Unit unit(UnitKind kind, int index) const { return static_cast<int>(kind) * size_ + index; }
    UnitKind kind(Unit unit) const { return static_cast<UnitKind>(unit / size_); }
    /// Which row, column or box a unit is, from 0.
    int index(Unit unit) const { return unit % size_; }

    /// A cell's row, column and box, in that order.
    const std::array<std::uint8_t, 3>& units(Cell cell) const { return units_[cell]; }
    UnitSet unit_set(Cell cell) const { return {units_[cell][0], units_[cell][1], units_[cell][2]}; }
    /// A unit's cells in reading order.
    std::span<const std::uint8_t> cells(Unit unit) const {
        return {cells_[unit].data(), static_cast<std::size_t>(size_)};
    }
    const CellSet& cell_set(Unit unit) const { return cell_sets_[unit]; }
    /// The other cells that share a unit with `cell`.
    const CellSet& peers(Cell cell) const { return peers_[cell]; }

private:
    constexpr Shape(int box_rows, int box_columns);

    int size_;
    int box_rows_;
    int box_columns_;
    std::array<std::array<std::uint8_t, 3>, max_cells> units_{};
    std::array<std::array<std::uint8_t, max_size>, max_units> cells_{};
    std::array<std::uint8_t, max_cells> places_in_box_{};
    std::array<CellSet, max_units> cell_sets_{};
    std::array<CellSet, max_cells> peers_{};
};

}  // namespace sudoku
