#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "sudoku/core/shape.hpp"

namespace sudoku {

/// A digit or a blank in every cell of a shape. The digits may clash.
class Grid {
public:
    explicit Grid(const Shape& shape = Shape::standard()) : shape_(&shape) {}

    const Shape& shape() const { return *shape_; }
    int size() const { return shape_->size(); }
    int cell_count() const { return shape_->cell_count(); }

    Digit operator[](Cell cell) const { return digits_[cell]; }
    void set(Cell cell, Digit digit) { digits_[cell] = static_cast<std::uint8_t>(digit); }
    std::span<const std::uint8_t> digits() const { return {digits_.data(), static_cast<std::size_t>(cell_count())}; }
    std::span<std::uint8_t> digits() { return {digits_.data(), static_cast<std::size_t>(cell_count())}; }

    int filled_count() const;
    bool full() const { return filled_count() == cell_count(); }

    bool operator==(const Grid&) const = default;

private:
    const Shape* shape_;
    std::array<std::uint8_t, max_cells> digits_{};
};

/// The filled cells of `grid` that hold something else in `other`, which has the same shape.
CellSet cells_that_differ(const Grid& grid, const Grid& other);

/// Two cells of one unit that hold the same digit.
struct Clash {
    Digit digit = blank;
    Unit unit = 0;
    Cell first = 0;
    Cell second = 0;

    bool operator==(const Clash&) const = default;
};

/// The clash whose second cell comes first in reading order.
std::optional<Clash> first_clash(const Grid& grid);

}  // namespace sudoku
