#pragma once

#include <string>
#include <string_view>

#include "board_table.hpp"

namespace sudoku::web {

/// The markup of a board's cells. HTML needs no end tags for them, and each byte counts: see docs/performance.md.
class CellWriter {
public:
    CellWriter(const Visit& visit, const BoardView& view);

    void write(html::Writer& out, Cell cell);

private:
    bool is_fixed(Cell cell) const;
    /// Whether it looks the same in every game, so that its markup can be kept.
    bool is_plain(Cell cell) const;
    /// Null unless its field keeps what was typed.
    const game::Entry* typed_in(Cell cell) const;
    std::string classes_of(Cell cell) const;
    std::string label_of(Cell cell) const;
    void write_content(html::Writer& out, Cell cell) const;
    void write_list(html::Writer& out, Cell cell, std::string_view value, html::Flag invalid, html::Flag focus) const;
    void write_marks(html::Writer& out, Cell cell);
    void write_keypad(html::Writer& out, Cell cell) const;
    void write_mark(html::Writer& out, Cell cell, Digit digit) const;

    const Catalog& words_;
    const BoardView& view_;
    const game::Game& game_;
    const Layout& layout_;
    FragmentShelf& plain_cells_;
    FragmentShelf& keypads_;
};

}  // namespace sudoku::web
