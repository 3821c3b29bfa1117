#include "board_table.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "sudoku/core/notation.hpp"
#include "sudoku/text/labels.hpp"

namespace sudoku::web {
namespace {

using html::flag;

struct FieldState {
    std::string_view value{};
    bool invalid = false;
    bool focused = false;
    bool marked = false;
};

void write_field(html::Writer& out, const Shape& shape, Cell cell, const FieldState& state) {
    const int row = shape.row(cell) + 1;
    const int column = shape.column(cell) + 1;
    const html::Flag keypad = flag<R"(inputmode="numeric")">(shape.size() <= 9);
    const html::Flag focus = flag<R"(autofocus aria-describedby="status")">(state.focused);
    if (state.marked && !state.focused && state.value.empty()) {
        out.put<R"(<input name="r{}c{}" size="1" aria-label="Entry, row {}, column {}" aria-describedby="n{}"{}>)">(row, column, row, column, cell, keypad);
    } else if (state.value.empty()) {
        out.put<R"(<input name="r{}c{}" size="1" aria-label="Entry, row {}, column {}"{}{}>)">(row, column, row, column, keypad, focus);
    } else {
        out.put<R"(<input name="r{}c{}" size="1" aria-label="Entry, row {}, column {}" value="{}"{}{}{}>)">(
            row, column, row, column, state.value, flag<R"(aria-invalid="true")">(state.invalid), keypad, focus);
    }
}

/// An empty cell lists its legal digits, and a filled one its own.
void write_list(html::Writer& out, const game::Game& game, Cell cell, const FieldState& state) {
    const int row = game.shape().row(cell) + 1;
    const int column = game.shape().column(cell) + 1;
    out.put<R"(<select name="r{}c{}" aria-label="Entry, row {}, column {}"{}{}><option label=" " value="">)">(
        row, column, row, column, flag<R"(aria-invalid="true")">(state.invalid), flag<R"(autofocus aria-describedby="status")">(state.focused));
    for (const Digit digit : game.grid()[cell] == blank ? game.legal_digits(cell) : DigitSet{game.grid()[cell]}) {
        out.put<"<option{}>{}">(flag<"selected">(state.value.starts_with(symbol_of(digit))), symbol_of(digit));
    }
    out.put<"</select>">();
}

/// Preformatted text, in which each digit has its place on a keypad.
void write_marks(html::Writer& out, const Shape& shape, Cell cell, DigitSet marks) {
    std::array<char, 2 * max_size> keypad{};
    for (Digit digit = 1; digit <= marks.back(); ++digit) {
        keypad[2 * digit - 2] = marks.contains(digit) ? symbol_of(digit) : ' ';
        keypad[2 * digit - 1] = digit % shape.box_columns() == 0 ? '\n' : ' ';
    }
    out.put<R"(<span class="notes" id="n{}">{}</span>)">(cell, std::string_view(keypad.data(), 2 * marks.back() - 1));
}

// The regions are the table's own structure: a colgroup for each stack of subgrids, and a tbody for each band.
void write_column_heads(html::Writer& out, const Shape& shape) {
    out.put<"<colgroup></colgroup>">();
    for (int stack = 0; stack < shape.box_rows(); ++stack) out.put<R"(<colgroup span="{}"></colgroup>)">(shape.box_columns());
    out.put<R"(<thead aria-hidden="true"><tr><th></th>)">();
    for (int column = 1; column <= shape.size(); ++column) out.put<"<th>{}</th>">(column);
    out.put<"</tr></thead>\n">();
}

/// The parts of a board that no game changes, written once.
struct Stock {
    explicit Stock(const Shape& shape) : column_heads(html::fragment([&](html::Writer& out) { write_column_heads(out, shape); })) {
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            fields.push_back(html::fragment([&](html::Writer& out) { write_field(out, shape, cell, {}); }));
        }
    }

    html::Fragment column_heads;
    std::vector<html::Fragment> fields;
};

const Stock& stock_of(const Shape& shape) {
    thread_local std::array<std::optional<Stock>, max_size + 1> stocks;
    std::optional<Stock>& stock = stocks[shape.size()];
    return stock ? *stock : stock.emplace(shape);
}

void write_fixed_cell(html::Writer& out, const BoardView& view, Cell cell) {
    const char symbol = symbol_of(view.game.grid()[cell]);
    const int row = view.game.shape().row(cell) + 1;
    const int column = view.game.shape().column(cell) + 1;
    const bool clue = view.game.puzzle()[cell] != blank;
    if (view.red.contains(cell)) {
        out.put<R"(<td class="clash{}{}" aria-label="{}, {}, row {}, column {}">{}</td>)">(clue ? "" : " entry", view.ringed.contains(cell) ? " rival" : "", symbol, clue ? "clue" : "entry", row, column, symbol);
    } else if (clue) {
        out.put<R"(<td aria-label="{}, clue, row {}, column {}">{}</td>)">(symbol, row, column, symbol);
    } else {
        out.put<R"(<td class="entry" aria-label="{}, entry, row {}, column {}">{}</td>)">(symbol, row, column, symbol);
    }
}

void write_open_cell(html::Writer& out, const BoardView& view, const Stock& stock, Cell cell) {
    const game::Game& game = view.game;
    const char symbol = symbol_of(game.grid()[cell]);
    const DigitSet marks = view.show_marks && game.mode() != game::Mode::classic ? game.marks(cell) : DigitSet();
    FieldState state{{&symbol, game.grid()[cell] == blank ? 0U : 1U}, view.ringed.contains(cell), cell == view.focus, !marks.empty()};
    if (const auto kept = std::ranges::find(view.kept, cell, &game::Entry::cell); kept != view.kept.end()) {
        state.value = kept->typed;
        state.invalid = view.red.contains(cell);
    }
    out.put<"<td{}>">(flag<R"(class="clash")">(view.red.contains(cell)));
    if (game.mode() == game::Mode::lists) {
        write_list(out, game, cell, state);
    } else if (state.value.empty() && !state.focused && !state.marked) {
        out.put(stock.fields[cell]);
    } else {
        write_field(out, game.shape(), cell, state);
    }
    if (state.marked) write_marks(out, game.shape(), cell, marks);
    out.put<"</td>">();
}

}  // namespace

void write_board(html::Writer& out, const BoardView& view) {
    const Shape& shape = view.game.shape();
    const Stock& stock = stock_of(shape);
    const Grid& fixed = view.game.mode() == game::Mode::classic ? view.game.grid() : view.game.puzzle();
    out.put<R"(<table id="board"{} aria-label="{}">)">(flag<R"(class="solved")">(view.game.solved()), text::label::board);
    out.put(stock.column_heads);
    for (int band = 0; band < shape.size(); band += shape.box_rows()) {
        out.put<"<tbody>">();
        for (int row = band; row < band + shape.box_rows(); ++row) {
            out.put<R"(<tr><th scope="row">{}</th>)">(row + 1);
            for (const Cell cell : shape.cells(shape.unit(UnitKind::row, row))) {
                fixed[cell] == blank ? write_open_cell(out, view, stock, cell) : write_fixed_cell(out, view, cell);
            }
            out.put<"</tr>\n">();
        }
        out.put<"</tbody>">();
    }
    out.put<"</table>\n">();
}

}  // namespace sudoku::web
