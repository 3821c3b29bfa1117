#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "sudoku/core/ruleset.hpp"

namespace sudoku {

/// A digit or a blank in every cell, with the rules that they are under. The digits may clash.
class Grid {
public:
    /// It keeps the rules alive. Classic ones have no owner to count, so those grids stay cheap to copy.
    explicit Grid(const Ruleset& rules = Ruleset::standard()) : rules_(rules.weak_from_this().lock(), &rules) {}

    const Ruleset& rules() const { return *rules_; }
    const Layout& layout() const { return rules_->layout(); }
    int size() const { return layout().size(); }
    int cell_count() const { return layout().cell_count(); }

    Digit operator[](Cell cell) const { return digits_[cell]; }
    void set(Cell cell, Digit digit) { digits_[cell] = static_cast<std::uint8_t>(digit); }
    std::span<const std::uint8_t> digits() const { return {digits_.data(), static_cast<std::size_t>(cell_count())}; }
    std::span<std::uint8_t> digits() { return {digits_.data(), static_cast<std::size_t>(cell_count())}; }

    /// The same digits under other rules of the same size.
    Grid under(const Ruleset& other) const {
        Grid grid(other);
        grid.digits_ = digits_;
        return grid;
    }

    int filled_count() const;
    bool full() const { return filled_count() == cell_count(); }

    bool operator==(const Grid& other) const { return digits_ == other.digits_ && rules() == other.rules(); }

private:
    std::shared_ptr<const Ruleset> rules_;
    std::array<std::uint8_t, max_cells> digits_{};
};

inline DigitSet digits_in(const Grid& grid, const CellSet& cells) {
    DigitSet digits;
    for (const Cell cell : cells) {
        if (grid[cell] != blank) digits.insert(grid[cell]);
    }
    return digits;
}

/// The filled cells of `grid` that hold something else in `other`, which has the same size.
CellSet cells_that_differ(const Grid& grid, const Grid& other);

}  // namespace sudoku
