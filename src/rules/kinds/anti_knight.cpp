#include <array>

#include "sudoku/core/breach.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/rules/table.hpp"

namespace sudoku::rules {
namespace {

void compile_knight_moves(const Constraint& constraint, const Layout& layout, Primitives& primitives) {
    // Only the moves downwards, so that each two cells come once.
    constexpr std::array<Coordinates, 4> moves = {{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
        for (const Coordinates move : moves) {
            const auto other = cell_at(layout, {layout.row(cell) + move.row, layout.column(cell) + move.column});
            if (other) primitives.groups.push_back({{cell, *other}, &constraint});
        }
    }
}

std::string knight_breach(const Catalog& words, const Layout& layout, const Breach& breach) {
    return words("the two {digit}s in {first} and {second} are a knight's move apart", symbol_of(breach.first.digit),
                 cell_name(layout, breach.first.cell), cell_name(layout, breach.second.cell));
}

}  // namespace

constinit const Rule anti_knight{
    .id = "anti-knight",
    .part_id = "anti-knight",
    .letter = 'n',
    .text_version = 2,
    .shape = Shape::grid,
    .compile = compile_knight_moves,
    .compiles_to = {.groups = true},
    .sentences = {.name = in_context("a kind of Sudoku", "anti-knight"),
                  .statement = Message("Two cells that are a chess knight's move apart cannot hold the same digit."),
                  .breach = knight_breach},
};

}  // namespace sudoku::rules
