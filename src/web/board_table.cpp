#include "board_table.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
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
};

void write_field(html::Writer& out, const Shape& shape, Cell cell, const FieldState& state) {
    const int row = shape.row(cell) + 1;
    const int column = shape.column(cell) + 1;
    const html::Flag keypad = flag<R"(inputmode=numeric)">(shape.size() <= 9);
    const html::Flag focus = flag<R"(autofocus aria-describedby="status")">(state.focused);
    if (state.value.empty()) {
        out.put<R"(<input name="r{}c{}" size=1 aria-label="Entry, row {}, column {}"{}{}>)">(row, column, row, column,
                                                                                             keypad, focus);
    } else {
        out.put<R"(<input name="r{}c{}" size=1 aria-label="Entry, row {}, column {}" value="{}"{}{}{}>)">(
            row, column, row, column, state.value, flag<R"(aria-invalid="true")">(state.invalid), keypad, focus);
    }
}

void write_fixed_cell(html::Writer& out, const Shape& shape, Candidate content, bool clue, std::string_view classes) {
    const char symbol = symbol_of(content.digit);
    const int row = shape.row(content.cell) + 1;
    const int column = shape.column(content.cell) + 1;
    if (classes.empty())
        return out.put<R"(<td aria-label="{}, clue, row {}, column {}">{})">(symbol, row, column, symbol);
    out.put<R"(<td class="{}" aria-label="{}, {}, row {}, column {}">{})">(classes, symbol, clue ? "clue" : "entry",
                                                                           row, column, symbol);
}

/// An empty cell lists its legal digits, and a filled one its own.
void write_list(html::Writer& out, const game::Game& game, Cell cell, const FieldState& state) {
    const int row = game.shape().row(cell) + 1;
    const int column = game.shape().column(cell) + 1;
    out.put<R"(<select name="r{}c{}" aria-label="Entry, row {}, column {}"{}{}><option label=" " value="">)">(
        row, column, row, column, flag<R"(aria-invalid="true")">(state.invalid),
        flag<R"(autofocus aria-describedby="status")">(state.focused));
    for (const Digit digit : game.grid()[cell] == blank ? game.legal_digits(cell) : DigitSet{game.grid()[cell]}) {
        out.put<"<option{}>{}">(flag<"selected">(state.value.starts_with(symbol_of(digit))), symbol_of(digit));
    }
    out.put<"</select>">();
}

/// Preformatted text, in which each digit has its place on a keypad.
void write_marks(html::Writer& out, const Shape& shape, DigitSet marks) {
    std::array<char, 2 * max_size> keypad{};
    for (Digit digit = 1; digit <= marks.back(); ++digit) {
        keypad[2 * digit - 2] = marks.contains(digit) ? symbol_of(digit) : ' ';
        keypad[2 * digit - 1] = digit % shape.box_columns() == 0 ? '\n' : ' ';
    }
    out.put<R"(<span class=notes>{}</span>)">(std::string_view(keypad.data(), 2 * marks.back() - 1));
}

// The regions are the table's own structure: a colgroup for each stack of subgrids, and a tbody for each band.
void write_column_heads(html::Writer& out, const Shape& shape) {
    out.put<"<colgroup></colgroup>">();
    for (int stack = 0; stack < shape.box_rows(); ++stack)
        out.put<R"(<colgroup span="{}"></colgroup>)">(shape.box_columns());
    out.put<R"(<thead aria-hidden="true"><tr><th>)">();
    for (int column = 1; column <= shape.size(); ++column) out.put<"<th>{}">(column);
    out.put<"</thead>">();
}

/// Cells in their ordinary states, each written only once.
class Stock {
public:
    enum class Kind { clue, entry, field };

    explicit Stock(const Shape& shape)
        : shape_(shape),
          column_heads_(html::fragment([&](html::Writer& out) { write_column_heads(out, shape); })),
          cells_(static_cast<std::size_t>(3 * (shape.size() + 1) * shape.cell_count())) {}

    const html::Fragment& column_heads() const { return column_heads_; }

    const html::Fragment& cell(Kind kind, Cell cell, Digit digit) {
        std::unique_ptr<html::Fragment>& kept =
            cells_[(static_cast<int>(kind) * (shape_.size() + 1) + digit) * shape_.cell_count() + cell];
        if (!kept)
            kept = std::make_unique<html::Fragment>(
                html::fragment([&](html::Writer& out) { write(out, kind, cell, digit); }));
        return *kept;
    }

private:
    void write(html::Writer& out, Kind kind, Cell cell, Digit digit) const {
        if (kind == Kind::clue || kind == Kind::entry)
            return write_fixed_cell(out, shape_, {cell, digit}, kind == Kind::clue, kind == Kind::clue ? "" : "entry");
        const char symbol = symbol_of(digit);
        out.put<"<td>">();
        write_field(out, shape_, cell, {.value = {&symbol, digit == blank ? 0U : 1U}});
    }

    const Shape& shape_;
    html::Fragment column_heads_;
    std::vector<std::unique_ptr<html::Fragment>> cells_;
};

Stock& stock_of(const Shape& shape) {
    thread_local std::array<std::optional<Stock>, max_size + 1> stocks;
    std::optional<Stock>& stock = stocks[shape.size()];
    return stock ? *stock : stock.emplace(shape);
}

/// A cell that is red, focused, a list, or keeps what was typed.
void write_special_field(html::Writer& out, const BoardView& view, Cell cell) {
    const game::Game& game = view.game;
    const char symbol = symbol_of(game.grid()[cell]);
    FieldState state{{&symbol, game.grid()[cell] == blank ? 0U : 1U}, view.ringed.contains(cell), cell == view.focus};
    if (const auto kept = std::ranges::find(view.kept, cell, &game::Entry::cell); kept != view.kept.end()) {
        state.value = kept->typed;
        state.invalid = view.red.contains(cell);
    }
    out.put<"<td{}>">(flag<R"(class="clash")">(view.red.contains(cell)));
    game.mode() == game::Mode::lists ? write_list(out, game, cell, state) : write_field(out, game.shape(), cell, state);
}

// HTML needs no end tags here, and each byte counts: see docs/performance.md.
void write_cell(html::Writer& out, const BoardView& view, Stock& stock, Cell cell) {
    const game::Game& game = view.game;
    const Digit digit = game.grid()[cell];
    const bool clue = game.puzzle()[cell] != blank;
    const bool red = view.red.contains(cell);
    if (clue || (digit != blank && game.mode() == game::Mode::classic)) {
        if (!red) return out.put(stock.cell(clue ? Stock::Kind::clue : Stock::Kind::entry, cell, digit));
        const std::string classes =
            std::string(clue ? "clash" : "clash entry") + (view.ringed.contains(cell) ? " rival" : "");
        return write_fixed_cell(out, game.shape(), {cell, digit}, clue, classes);
    }
    const DigitSet marks = view.show_marks && game.mode() != game::Mode::classic ? game.marks(cell) : DigitSet();
    if (red || cell == view.focus || !view.kept.empty() || game.mode() == game::Mode::lists) {
        write_special_field(out, view, cell);
    } else {
        out.put(stock.cell(Stock::Kind::field, cell, digit));
    }
    if (marks.empty()) return;
    // Larger grids have too many sets of marks to keep.
    if (game.shape().size() != 9) return write_marks(out, game.shape(), marks);
    out.put(html::once_per_key(marks.bits(), [&](html::Writer& fresh) { write_marks(fresh, game.shape(), marks); }));
}

}  // namespace

void write_board(html::Writer& out, const BoardView& view) {
    const Shape& shape = view.game.shape();
    Stock& stock = stock_of(shape);
    out.put<R"(<table id="board"{} aria-label="{}">)">(flag<R"(class="solved")">(view.game.solved()),
                                                       text::label::board);
    out.put(stock.column_heads());
    for (int band = 0; band < shape.size(); band += shape.box_rows()) {
        out.put<"<tbody>">();
        for (int row = band; row < band + shape.box_rows(); ++row) {
            out.put<R"(<tr><th>{})">(row + 1);
            for (const Cell cell : shape.cells(shape.unit(UnitKind::row, row))) write_cell(out, view, stock, cell);
        }
        out.put<"</tbody>">();
    }
    out.put<"</table>\n">();
}

}  // namespace sudoku::web
