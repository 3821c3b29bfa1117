#include "cell_writer.hpp"

#include <algorithm>

#include "sudoku/core/notation.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::web {

CellWriter::CellWriter(const Visit& visit, const BoardView& view)
    : words_(visit.words),
      view_(view),
      game_(view.game),
      layout_(view.game.layout()),
      plain_cells_(visit.fragments().shelf(Fragments::Part::cell, layout_.size())),
      keypads_(visit.fragments().shelf(Fragments::Part::marks, layout_.size())) {}

void CellWriter::write(html::Writer& out, Cell cell) {
    if (is_plain(cell)) {
        const int fixed_kind = game_.puzzle()[cell] == blank ? 1 : 2;
        const int content = (is_fixed(cell) ? fixed_kind : 0) * (layout_.size() + 1) + game_.grid()[cell];
        const int variant = content * layout_.cell_count() + cell;
        out.put(plain_cells_.get(static_cast<std::size_t>(variant),
                                 [&](html::Writer& fresh) { write_content(fresh, cell); }));
    } else {
        write_content(out, cell);
    }
    if (view_.show_marks && game_.mode() != game::Mode::classic && game_.grid()[cell] == blank) write_marks(out, cell);
}

bool CellWriter::is_fixed(Cell cell) const {
    return (game_.mode() == game::Mode::classic ? game_.grid() : game_.puzzle())[cell] != blank;
}

bool CellWriter::is_plain(Cell cell) const {
    if (view_.red.contains(cell) || game_.colour(cell) != 0 || !game_.rules().is_classic()) return false;
    return is_fixed(cell) || (cell != view_.focus && view_.kept.empty() && game_.mode() != game::Mode::lists);
}

std::string CellWriter::classes_of(Cell cell) const {
    std::string classes;
    const auto add = [&](std::string_view name) { classes.append(classes.empty() ? "" : " ").append(name); };
    if (view_.red.contains(cell)) add("clash");
    if (is_fixed(cell) && game_.puzzle()[cell] == blank) add("entry");
    if (view_.ringed.contains(cell) || (view_.red.contains(cell) && typed_in(cell) != nullptr)) add("rival");
    if (game_.colour(cell) != 0) add('c' + std::to_string(game_.colour(cell)));
    return classes;
}

const game::Entry* CellWriter::typed_in(Cell cell) const {
    const auto kept = std::ranges::find(view_.kept, cell, &game::Entry::cell);
    return kept == view_.kept.end() ? nullptr : &*kept;
}

std::string CellWriter::label_of(Cell cell) const {
    const Catalog& words = words_;
    const int row = layout_.row(cell) + 1;
    const int column = layout_.column(cell) + 1;
    if (!is_fixed(cell))
        return rules::with_surroundings(words, game_.rules(), cell,
                                        words("Entry, row {row}, column {column}", row, column));
    const char digit = symbol_of(game_.grid()[cell]);
    const std::string label = game_.puzzle()[cell] != blank
                                  ? words("{digit}, clue, row {row}, column {column}", digit, row, column)
                                  : words("{digit}, entry, row {row}, column {column}", digit, row, column);
    return rules::with_surroundings(words, game_.rules(), cell,
                                    view_.ringed.contains(cell) ? words("{cell}, clashes", label) : label);
}

void CellWriter::write_content(html::Writer& out, Cell cell) const {
    const std::string classes = classes_of(cell);
    std::string value = game_.grid()[cell] == blank ? "" : std::string(1, symbol_of(game_.grid()[cell]));
    if (is_fixed(cell)) {
        if (classes.empty()) return out.put<R"(<td aria-label="{}">{})">(label_of(cell), value);
        if (classes == "entry") return out.put<R"(<td class=entry aria-label="{}">{})">(label_of(cell), value);
        return out.put<R"(<td class="{}" aria-label="{}">{})">(classes, label_of(cell), value);
    }
    classes.empty() ? out.put<"<td>">() : out.put<R"(<td class="{}">)">(classes);

    const game::Entry* kept = typed_in(cell);
    if (kept != nullptr) value = kept->typed;
    const html::Flag invalid =
        html::flag<R"(aria-invalid="true")">((kept != nullptr ? view_.red : view_.ringed).contains(cell));
    const html::Flag focus = html::flag<R"(autofocus aria-describedby="status")">(cell == view_.focus);
    if (game_.mode() == game::Mode::lists) return write_list(out, cell, value, invalid, focus);

    const std::string name = cell_name(layout_, cell);
    const html::Flag keypad = html::flag<"inputmode=numeric">(layout_.size() <= 9);
    if (value.empty())
        return out.put<R"(<input name="{}" size=1 aria-label="{}"{}{}>)">(name, label_of(cell), keypad, focus);
    out.put<R"(<input name="{}" size=1 aria-label="{}" value="{}"{}{}{}>)">(name, label_of(cell), value, invalid,
                                                                            keypad, focus);
}

// An empty cell lists its legal digits, and a filled one its own.
void CellWriter::write_list(html::Writer& out, Cell cell, std::string_view value, html::Flag invalid,
                            html::Flag focus) const {
    out.put<R"(<select name="{}" aria-label="{}"{}{}><option label=" " value="">)">(cell_name(layout_, cell),
                                                                                    label_of(cell), invalid, focus);
    for (const Digit digit : game_.grid()[cell] == blank ? game_.playable_digits(cell) : DigitSet{game_.grid()[cell]})
        out.put<"<option{}>{}">(html::flag<"selected">(value.starts_with(symbol_of(digit))), symbol_of(digit));
    out.put<"</select>">();
}

void CellWriter::write_marks(html::Writer& out, Cell cell) {
    // Larger grids have too many sets of marks to keep.
    constexpr int largest_kept_size = 9;
    const DigitSet notes = game_.marks(cell);
    if (!game_.decorated() && layout_.size() <= largest_kept_size) {
        if (!notes.empty())
            out.put(keypads_.get(notes.bits(), [&](html::Writer& fresh) { write_keypad(fresh, cell); }));
        return;
    }
    if (!notes.empty()) write_keypad(out, cell);
    for (const auto& [pencil, name] : {std::pair{game::Pencil::corner, "corner"}, {game::Pencil::centre, "centre"}}) {
        if (game_.marks(cell, pencil).empty()) continue;
        out.put<R"(<span class="{}">)">(name);
        for (const Digit digit : game_.marks(cell, pencil)) {
            out.put<"<i>">();
            write_mark(out, cell, digit);
            out.put<"</i>">();
        }
        out.put<"</span>">();
    }
}

// Preformatted text, in which each digit has its place.
void CellWriter::write_keypad(html::Writer& out, Cell cell) const {
    const DigitSet notes = game_.marks(cell);
    out.put<"<span class=notes>">();
    for (Digit digit = 1; digit <= notes.back(); ++digit) {
        notes.contains(digit) ? write_mark(out, cell, digit) : out.put<" ">();
        if (digit < notes.back()) digit % layout_.box_columns() == 0 ? out.put<"\n">() : out.put<" ">();
    }
    out.put<"</span>">();
}

void CellWriter::write_mark(html::Writer& out, Cell cell, Digit digit) const {
    const int colour = game_.colour(cell, digit);
    colour == 0 ? out.put<"{}">(symbol_of(digit)) : out.put<R"(<b class="c{}">{}</b>)">(colour, symbol_of(digit));
}

}  // namespace sudoku::web
