#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/core/sets.hpp"

namespace sudoku {

/// In the order in which houses are numbered. A rule adds the `extra` ones.
enum class HouseKind { row, column, region, extra };

/// The geometry of a grid, as tables: its houses, which cells see each other, and where walls stand between regions.
class Layout {
public:
    /// Without `regions` it has the usual boxes. At 5 and 7, which have none, the rows stand in for them.
    explicit Layout(int size, std::vector<CellSet> regions = {}, std::span<const CellSet> extra_houses = {});
    /// Makes each of the cells a peer of the others.
    void add_peers(const CellSet& cells);

    int size() const { return size_; }
    int cell_count() const { return size_ * size_; }
    int house_count() const { return house_count_; }
    DigitSet digits() const { return DigitSet::first(size_); }
    bool has_boxes() const { return has_boxes_; }
    /// The box of a classic grid of this size. Pencil marks stand in the same shape, whatever the regions.
    int box_rows() const { return box_rows_; }
    int box_columns() const { return (size_ + box_rows_ - 1) / box_rows_; }

    Cell cell(int row, int column) const { return row * size_ + column; }
    int row(Cell cell) const { return memberships_[cell].houses[0]; }
    int column(Cell cell) const { return memberships_[cell].houses[1] - size_; }
    House region_of(Cell cell) const { return memberships_[cell].houses[2]; }

    House house(HouseKind kind, int index) const { return static_cast<int>(kind) * size_ + index; }
    HouseKind kind(House house) const {
        return house < usual_houses_of_cell * size_ ? static_cast<HouseKind>(house / size_) : HouseKind::extra;
    }
    HouseSet houses_of_kind(HouseKind kind) const {
        const House end = kind == HouseKind::extra ? house_count_ : house(kind, size_);
        return HouseSet::first(end) - HouseSet::first(house(kind, 0));
    }
    /// Which of its kind a house is, from 0.
    int index(House house) const { return house - this->house(kind(house), 0); }

    /// A cell's row, column, region and any others, in that order.
    std::span<const std::uint8_t> houses(Cell cell) const {
        return {memberships_[cell].houses.data(), memberships_[cell].count};
    }
    HouseSet house_set(Cell cell) const { return house_sets_[cell]; }
    /// Calls `visit(house, place)` for the same, with the cell's place in each. It costs a classic grid no loop.
    [[gnu::always_inline]] void for_each_house_of(Cell cell, auto&& visit) const {
        const Memberships own = memberships_[cell];
#pragma GCC unroll 3
        for (int i = 0; i < usual_houses_of_cell; ++i) visit(House{own.houses[i]}, int{own.places[i]});
        for (int i = usual_houses_of_cell; i < own.count; ++i) [[unlikely]]
            visit(House{memberships_[cell].houses[i]}, int{memberships_[cell].places[i]});
    }

    /// A house's cells in reading order.
    std::span<const std::uint8_t> cells(House house) const {
        return {cells_[house].data(), static_cast<std::size_t>(size_)};
    }
    const CellSet& cell_set(House house) const { return cell_sets_[house]; }
    /// The other cells that cannot hold the same digit as `cell`, whether or not they share a house with it.
    const CellSet& peers(Cell cell) const { return peers_[cell]; }
    /// The parts of a house, of two places or more, that it shares with another.
    std::span<const Places> overlaps(House house) const {
        return {overlaps_.data() + overlap_starts_[house], overlaps_.data() + overlap_starts_[house + 1]};
    }

    /// Walls stand between regions and round the grid, so here a row or a column may be `size()`.
    bool wall_above(int row, int column) const { return walls_above_[row].contains(column); }
    bool wall_left_of(int row, int column) const { return walls_left_of_[column].contains(row); }
    /// The columns that have a wall above this row; the rows that have one left of this column.
    Places walls_above(int row) const { return walls_above_[row]; }
    Places walls_left_of(int column) const { return walls_left_of_[column]; }

private:
    static constexpr int usual_houses_of_cell = 3;

    /// The houses of one cell, and its place in each.
    struct Memberships {
        std::array<std::uint8_t, max_houses_of_cell> houses{};
        std::array<std::uint8_t, max_houses_of_cell> places{};
        std::uint8_t count = 0;
    };

    void add_house(const CellSet& cells);
    void find_overlaps(House house);
    void find_walls();

    int size_;
    int box_rows_;
    int house_count_ = 0;
    bool has_boxes_;
    std::array<Memberships, max_cells> memberships_{};
    std::array<HouseSet, max_cells> house_sets_{};
    std::array<CellSet, max_cells> peers_{};
    std::array<std::array<std::uint8_t, max_size>, max_houses> cells_{};
    std::array<CellSet, max_houses> cell_sets_{};
    std::vector<Places> overlaps_;  ///< Those of each house in turn.
    std::array<std::uint16_t, max_houses + 1> overlap_starts_{};
    std::array<Places, max_size + 1> walls_above_{};
    std::array<Places, max_size + 1> walls_left_of_{};
};

}  // namespace sudoku
