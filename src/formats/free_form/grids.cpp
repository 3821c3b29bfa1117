#include "grids.hpp"

#include <iterator>
#include <set>
#include <utility>

#include "formats/scan.hpp"
#include "formats/tables/placed_clues.hpp"
#include "margins.hpp"
#include "players_digits.hpp"
#include "sudoku/core/breach.hpp"
#include "sudoku/core/notation.hpp"

namespace sudoku::formats {
namespace {

using RowSpan = std::span<const Row>;
using RowList = std::span<const Row* const>;

void add_pencil_marks(Entry& entry, RowList rows) {
    if (std::ranges::none_of(rows, &Row::candidates)) return;
    entry.note = Note::lone_candidates_as_clues;
    std::vector<Mark> marks;
    for (const Row* row : rows) {
        const bool whole = row->marks.size() == row->cells.size();
        for (std::size_t i = 0; i < row->cells.size(); ++i) marks.push_back(whole ? row->marks[i] : Mark());
    }
    keep_marks(entry, std::move(marks));
}

Entry read_grid(RowList rows) {
    Cells cells;
    std::vector<std::size_t> lines;
    cells.reserve(rows.size() * rows.size());
    lines.reserve(rows.size());
    for (const Row* row : rows) {
        cells.insert(cells.end(), row->cells.begin(), row->cells.end());
        lines.push_back(row->line);
    }
    if (cells.size() != rows.size() * rows.size() || rows.size() > largest_size) lines.resize(1);
    Entry entry = read_cells(cells, lines);
    add_pencil_marks(entry, rows);
    return entry;
}

/// One puzzle's cells, broken into lines of a width that is no grid's.
std::optional<Entry> read_wrapped(RowSpan rows) {
    // A comma after the last value of a line starts no cell.
    const auto width_of = [](const Row& row) {
        return row.cells.size() - (row.delimited && row.text.ends_with(',') ? 1 : 0);
    };
    const std::size_t width = width_of(rows.front());
    if (rows.size() < 2 || is_grid_size(width) || width_of(rows.back()) > width) return std::nullopt;
    if (std::any_of(rows.begin(), rows.end() - 1, [&](const Row& row) { return width_of(row) != width; }))
        return std::nullopt;
    // The cell counts of the other sizes come up by chance too often, unless there is one cell a line.
    const std::size_t total = width * (rows.size() - 1) + width_of(rows.back());
    const bool is_puzzle = total == standard_cells || total == max_cells || (width == 1 && is_puzzle_length(total));
    if (!is_puzzle) return std::nullopt;

    Cells cells;
    for (const Row& row : rows) std::copy_n(row.cells.begin(), width_of(row), std::back_inserter(cells));
    Entry entry = read_cells(cells, rows.front().line);
    if (std::ranges::any_of(rows, &Row::candidates)) entry.note = Note::lone_candidates_as_clues;
    return entry;
}

/// A puzzle whose lines are not its rows: its cells are wrapped at some width, or each line is a clue.
std::optional<Entry> read_wrapped_or_triples(RowSpan rows) {
    std::optional<Entry> wrapped = read_wrapped(rows);
    // Twenty-seven triples are 81 numbers too, but as cells they clash.
    if (wrapped && !wrapped->problem && !first_clash(wrapped->puzzle)) return wrapped;
    if (std::optional<Entry> triples = read_triples(rows)) return triples;
    return wrapped;
}

/// Sixteen cells on a line are a 4x4 puzzle, which repeats digits, or a row of a 16x16 one, which has higher ones.
bool are_small_puzzles(const Rows& rows) {
    std::size_t with_high_digits = 0;
    std::size_t with_repeats = 0;
    for (const Row& row : rows) {
        std::string digits;  // With a G for any number above 9.
        for (const CellText& cell : row.cells) digits += cell.text().size() > 1 ? "G" : cell.text();
        std::erase_if(digits, [](char c) { return c == '0' || c == '?' || is_blank_mark(c); });
        if (!has_only(digits, "1234")) ++with_high_digits;
        if (!has_any(digits, "G") && std::set(digits.begin(), digits.end()).size() < digits.size()) ++with_repeats;
    }
    if (with_repeats == 0 && with_high_digits == 0) return rows.size() != largest_size;
    return with_repeats >= with_high_digits;
}

/// Such as `,-,-,-` below the heading of a table.
bool is_filler(const Row& row) {
    return row.delimited && has_only(row.text, ",;\t -") && !is_puzzle_length(row.cells.size());
}

/// Such as 25x25.
bool is_larger_grid(const Rows& rows, std::size_t width) {
    return width > widest_row && rows.size() == width && !is_puzzle_length(width);
}

/// True if each row is a puzzle of its own, whole or damaged.
bool are_one_line_puzzles(const Rows& rows, std::size_t width) {
    const bool too_few_for_a_large_grid = width + 1 >= largest_size && rows.size() < smallest_size;
    if (rows.size() == 1 || width > widest_row || too_few_for_a_large_grid) return true;
    return width == largest_size && are_small_puzzles(rows);
}

/// The size of grid that rows of this width were meant for.
std::size_t intended_size(std::size_t width, std::size_t row_count) {
    const bool one_cell_off = row_count + 1 >= width && width + 1 >= row_count;
    if (!is_grid_size(width) && one_cell_off && is_grid_size(row_count)) return row_count;
    return static_cast<std::size_t>(nearest_classic(width * width).size());
}

/// Gathers paragraphs of rows into grids of one size.
class GridCollector {
public:
    GridCollector(std::size_t size, Entries& entries) : size_(size), entries_(entries) {}

    void add_paragraph(RowSpan paragraph) {
        if (pending_.size() + paragraph.size() > size_) close();
        for (const Row& row : paragraph) {
            const bool heading = pending_.size() % size_ == 0 && is_stub(row) && row.cells.size() + 1 < size_;
            if (!heading || looks_like_spaced_row(row)) pending_.push_back(&row);
        }
        if (pending_.size() >= size_) close();
    }

    void close() {
        if (pending_.size() % size_ != 0) {
            const Entry row_count = failure(pending_.front()->line, {Problem::Kind::row_count, pending_.size(), size_});
            entries_.push_back(wrong_row_length(pending_).value_or(row_count));
        } else {
            for (std::size_t start = 0; start < pending_.size(); start += size_) {
                const RowList grid = RowList(pending_).subspan(start, size_);
                const std::optional<Entry> fault = wrong_row_length(grid);
                entries_.push_back(fault ? *fault : read_grid(grid));
            }
        }
        pending_.clear();
    }

private:
    std::optional<Entry> wrong_row_length(RowList rows) const {
        const auto odd = std::ranges::find_if(rows, [&](const Row* row) { return row->cells.size() != size_; });
        if (odd == rows.end()) return std::nullopt;
        return failure((*odd)->line, {Problem::Kind::row_length, (*odd)->cells.size(), size_});
    }

    std::size_t size_;
    Entries& entries_;
    std::vector<const Row*> pending_;
};

void read_one_size(Rows rows, Entries& entries) {
    const std::size_t line = rows.front().line;
    fill_spaced_rows(rows);
    resolve_pluses(rows);
    strip_labels(rows);
    const bool padded = pad_short_rows(rows);
    std::optional<Problem> problem = padded ? std::nullopt : strip_empty_columns(rows);
    if (!problem) problem = resolve_vacant_rows(rows);
    if (problem) return entries.push_back(failure(line, *problem));
    if (rows.empty() || (rows.size() == 1 && is_filler(rows.front()))) return;

    const std::size_t width = usual_width(rows);
    if (is_larger_grid(rows, width)) return entries.push_back(failure(line, {Problem::Kind::other_size, width}));
    if (are_one_line_puzzles(rows, width)) {
        for (const Row& row : rows) entries.push_back(read_grid(std::array{&row}));
        return;
    }
    const std::size_t first_entry = entries.size();
    GridCollector collector(intended_size(width, rows.size()), entries);
    for (const RowSpan paragraph : paragraphs_of(rows)) collector.add_paragraph(paragraph);
    collector.close();
    if (!padded) return;
    for (Entry& entry : std::span(entries).subspan(first_entry)) entry.note = Note::short_rows_padded;
}

/// True if the rows so far are whole grids, and `next` starts something of another width.
bool size_changes(const Rows& rows, const Row& next) {
    const std::size_t width = rows.back().cells.size();
    if (next.kind != Row::Kind::cells || next.cells.size() == width) return false;
    // Up to this many cells may be missing from a row that still belongs with the others.
    constexpr std::size_t most_lost_cells = 3;
    const bool small_puzzle =
        rows.size() == 1 && width == smallest_cells && next.cells.size() + most_lost_cells < width;
    const bool set_apart = next.after_gap || (next.after_comment && width > 0 && rows.size() % width == 0);
    const bool whole_grid = set_apart && width >= smallest_size && rows.size() >= width && !next.delimited;
    return (small_puzzle || whole_grid) &&
           std::ranges::all_of(rows, [&](const Row& row) { return row.cells.size() == width || is_vacant(row); });
}

/// Nothing unless every paragraph is a wrapped puzzle or a list of triples.
Entries read_puzzle_per_paragraph(Rows& rows) {
    Entries entries;
    for (const RowSpan paragraph : paragraphs_of(rows)) {
        std::optional<Entry> entry = read_wrapped_or_triples(paragraph);
        if (!entry) return {};
        entries.push_back(std::move(*entry));
    }
    return entries;
}

}  // namespace

Entries read_grids(Rows rows) {
    if (std::ranges::all_of(rows, is_vacant)) return {};
    const std::optional<Entry> whole = read_wrapped_or_triples(rows);
    if (whole && !whole->problem) return {*whole};
    Entries entries = read_puzzle_per_paragraph(rows);
    if (entries.empty() && whole) return {*whole};
    if (!entries.empty() || std::ranges::all_of(rows, is_stub)) return entries;

    strip_totals(rows);
    Rows one_size;
    one_size.reserve(rows.size());
    for (Row& row : rows) {
        if (!one_size.empty() && size_changes(one_size, row)) read_one_size(std::exchange(one_size, {}), entries);
        one_size.push_back(std::move(row));
    }
    read_one_size(std::move(one_size), entries);
    return entries;
}

}  // namespace sudoku::formats
