#include "board_table.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "sudoku/core/notation.hpp"
#include "sudoku/text/site.hpp"

namespace sudoku::web {
namespace {

using html::flag;

void write_field(html::Writer& out, const Shape& shape, Cell cell, const game::Entry* kept, bool faulty, bool focused) {
    const int row = shape.row(cell) + 1;
    const int column = shape.column(cell) + 1;
    const html::Flag keypad = flag<R"(inputmode="numeric")">(shape.size() <= 9);
    const html::Flag focus = flag<R"(autofocus aria-describedby="status")">(focused);
    if (kept == nullptr) {
        out.put<R"(<input name="r{}c{}" size="1" aria-label="Row {}, column {}"{}{}>)">(row, column, row, column,
                                                                                        keypad, focus);
    } else {
        out.put<R"(<input name="r{}c{}" size="1" aria-label="Row {}, column {}" value="{}"{}{}{}>)">(
            row, column, row, column, kept->typed, flag<R"(aria-invalid="true")">(faulty), keypad, focus);
    }
}

// The regions are the table's own structure: a colgroup for each stack of subgrids, and a tbody for each band.
void write_column_heads(html::Writer& out, const Shape& shape) {
    out.put<"<colgroup></colgroup>">();
    for (int stack = 0; stack < shape.box_rows(); ++stack)
        out.put<R"(<colgroup span="{}"></colgroup>)">(shape.box_columns());
    out.put<R"(<thead aria-hidden="true"><tr><th></th>)">();
    for (int column = 1; column <= shape.size(); ++column) out.put<"<th>{}</th>">(column);
    out.put<"</tr></thead>\n">();
}

/// The parts of a board that no game changes, written once.
struct Stock {
    explicit Stock(const Shape& shape)
        : column_heads(html::fragment([&](html::Writer& out) { write_column_heads(out, shape); })) {
        for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
            fields.push_back(
                html::fragment([&](html::Writer& out) { write_field(out, shape, cell, nullptr, false, false); }));
        }
        for (Digit digit = 0; digit <= shape.size(); ++digit) {
            symbols.push_back(html::fragment([&](html::Writer& out) { out.put<"{}">(symbol_of(digit)); }));
        }
    }

    html::Fragment column_heads;
    std::vector<html::Fragment> fields;
    std::vector<html::Fragment> symbols;
};

const Stock& stock_of(const Shape& shape) {
    thread_local std::array<std::optional<Stock>, max_size + 1> stocks;
    std::optional<Stock>& stock = stocks[shape.size()];
    return stock ? *stock : stock.emplace(shape);
}

void write_cell(html::Writer& out, const BoardView& view, const Stock& stock, Cell cell) {
    const Digit digit = view.game.grid()[cell];
    const bool clash = view.turn.faulty.contains(cell);
    const bool entry = digit != view.game.puzzle()[cell];
    if (clash) {
        out.put<R"(<td class="clash{}{}">)">(entry ? " entry" : "",
                                             view.turn.verdict.rivals.contains(cell) ? " rival" : "");
    } else if (entry) {
        out.put<R"(<td class="entry">)">();
    } else {
        out.put<"<td>">();
    }

    if (digit != blank) {
        out.put(stock.symbols[digit]);
    } else if (view.kept.empty() && cell != view.focus) {
        out.put(stock.fields[cell]);
    } else {
        const auto kept = std::ranges::find(view.kept, cell, &game::Entry::cell);
        write_field(out, view.game.shape(), cell, kept == view.kept.end() ? nullptr : &*kept, clash,
                    cell == view.focus);
    }
    out.put<"</td>">();
}

}  // namespace

void write_board(html::Writer& out, const BoardView& view) {
    const Shape& shape = view.game.shape();
    const Stock& stock = stock_of(shape);
    out.put<R"(<table id="board" class="size-{}{}" aria-label="{}">)">(
        shape.size(), view.game.solved() ? " solved" : "", text::label::board);
    out.put(stock.column_heads);
    for (int band = 0; band < shape.size(); band += shape.box_rows()) {
        out.put<"<tbody>">();
        for (int row = band; row < band + shape.box_rows(); ++row) {
            out.put<R"(<tr><th scope="row">{}</th>)">(row + 1);
            for (const Cell cell : shape.cells(shape.unit(UnitKind::row, row))) write_cell(out, view, stock, cell);
            out.put<"</tr>\n">();
        }
        out.put<"</tbody>">();
    }
    out.put<"</table>\n">();
}

}  // namespace sudoku::web
