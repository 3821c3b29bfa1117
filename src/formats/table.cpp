#include "table.hpp"

#include <algorithm>
#include <set>

#include "scan.hpp"
#include "sudoku/core/notation.hpp"

namespace sudoku::formats {
namespace {

using RowSpan = std::span<const Row>;

Entry read_grid(RowSpan rows) {
    Cells cells;
    std::vector<std::size_t> lines;
    for (const Row& row : rows) {
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
        lines.push_back(row.line);
    }
    if (cells.size() != rows.size() * rows.size()) lines.resize(1);
    Entry entry = read_cells(cells, lines);
    if (std::ranges::any_of(rows, &Row::candidates)) entry.note = Note::lone_candidates_as_clues;
    return entry;
}

/// One puzzle's cells, broken into lines of a width that is no grid's.
std::optional<Entry> read_wrapped(Rows rows) {
    // A comma after the last value of a line starts no cell.
    for (Row& row : rows) {
        if (row.delimited && row.text.ends_with(',')) row.cells.pop_back();
    }
    const std::size_t width = rows.front().cells.size();
    const std::size_t last = rows.back().cells.size();
    const std::size_t total = width * (rows.size() - 1) + last;
    const bool even =
        std::all_of(rows.begin(), rows.end() - 1, [&](const Row& row) { return row.cells.size() == width; });
    const bool plausible = total == 81 || total == max_cells || (width == 1 && is_puzzle_length(total));
    if (rows.size() < 2 || !even || last > width || !plausible || Shape::with_cells(width * width) != nullptr)
        return std::nullopt;
    return read_grid(rows);
}

/// Sixteen cells on a line are a 4x4 puzzle, or a row of a 16x16 one.
bool are_small_puzzles(const Rows& rows) {
    std::ptrdiff_t high = 0;
    std::ptrdiff_t repeating = 0;
    for (const Row& row : rows) {
        std::string digits;
        for (const std::string& cell : row.cells) digits += cell.size() > 1 ? "G" : cell;
        std::erase_if(digits, [](char c) { return c == '0' || is_blank_mark(c); });
        high += has_only(digits, "1234") ? 0 : 1;
        repeating += std::set(digits.begin(), digits.end()).size() < digits.size() && !has_any(digits, "G") ? 1 : 0;
    }
    return repeating == 0 && high == 0 ? rows.size() != max_size : repeating >= high;
}

/// The size of grid that rows of this width were meant for.
std::size_t meant_size(std::size_t width, std::size_t row_count) {
    const bool near = row_count + 1 >= width && width + 1 >= row_count;
    if (Shape::with_cells(width * width) == nullptr && near && Shape::with_cells(row_count * row_count) != nullptr)
        return row_count;
    return static_cast<std::size_t>(nearest_shape(width * width).size());
}

/// Gathers paragraphs of rows into grids of one size.
class GridCollector {
public:
    GridCollector(std::size_t size, std::vector<Entry>& entries) : size_(size), entries_(entries) {}

    void add_paragraph(RowSpan paragraph) {
        if (held_.size() + paragraph.size() > size_) close();
        for (const Row& row : paragraph) {
            const bool heading = held_.size() % size_ == 0 && is_stub(row) && row.cells.size() + 1 < size_;
            if (!heading) held_.push_back(row);
        }
        if (held_.size() >= size_) close();
    }

    void close() {
        if (held_.size() % size_ != 0) {
            entries_.push_back(
                misfit(held_).value_or(failure(held_.front().line, {Problem::Kind::row_count, held_.size(), size_})));
        } else {
            for (std::size_t start = 0; start < held_.size(); start += size_) {
                const RowSpan grid = RowSpan(held_).subspan(start, size_);
                const std::optional<Entry> fault = misfit(grid);
                entries_.push_back(fault ? *fault : read_grid(grid));
            }
        }
        held_.clear();
    }

private:
    std::optional<Entry> misfit(RowSpan rows) const {
        const auto odd = std::ranges::find_if(rows, [&](const Row& row) { return row.cells.size() != size_; });
        if (odd == rows.end()) return std::nullopt;
        return failure(odd->line, {Problem::Kind::row_length, odd->cells.size(), size_});
    }

    std::size_t size_;
    std::vector<Entry>& entries_;
    Rows held_;
};

/// Cuts before each row for which `starts_part(previous, row)` holds.
std::vector<Rows> cut(const Rows& rows, const auto& starts_part) {
    std::vector<Rows> parts;
    for (const Row& row : rows) {
        if (parts.empty() || starts_part(parts.back(), row)) parts.emplace_back();
        parts.back().push_back(row);
    }
    return parts;
}

void read_one_size(Rows rows, std::vector<Entry>& entries) {
    const std::size_t line = rows.front().line;
    bool padded = false;
    align_spaced_rows(rows);
    strip_labels(rows);
    std::optional<Problem> problem = fit_columns(rows, padded);
    if (!problem) problem = settle_vacant_rows(rows);
    if (problem) return entries.push_back(failure(line, *problem));
    if (rows.empty()) return;

    const std::size_t width = usual_width(rows);
    const bool near_sixteen = width + 1 >= max_size && rows.size() < 4;
    if (width > max_size + 1 || near_sixteen || (width == max_size && are_small_puzzles(rows)) || rows.size() == 1) {
        for (const Row& row : rows) entries.push_back(read_grid({&row, 1}));
        return;
    }
    const std::size_t first_entry = entries.size();
    GridCollector collector(meant_size(width, rows.size()), entries);
    for (const Rows& paragraph : cut(rows, [](const Rows&, const Row& row) { return row.after_gap; }))
        collector.add_paragraph(paragraph);
    collector.close();
    for (Entry& entry : std::span(entries).subspan(first_entry)) {
        if (padded) entry.note = Note::short_rows_padded;
    }
}

/// True if the rows so far end in a whole square grid, and `next` starts something of another width.
bool size_changes(const Rows& rows, const Row& next) {
    const std::size_t width = rows.back().cells.size();
    const bool alone = rows.size() == 1 && width == max_size && next.cells.size() + 3 < width;
    const bool whole = next.after_gap && width >= 4 && rows.size() >= width && !next.delimited;
    return next.kind == Row::Kind::cells && next.cells.size() != width && (alone || whole) &&
           std::ranges::all_of(
               rows, [&](const Row& row) { return row.cells.size() == width || row.kind == Row::Kind::vacant; });
}

}  // namespace

bool is_stub(const Row& row) {
    return row.kind == Row::Kind::cells && row.cells.size() <= 3 && !row.delimited;
}

std::vector<Entry> read_table(const Rows& rows) {
    std::vector<Entry> entries;
    if (std::ranges::all_of(rows, [](const Row& row) { return row.kind == Row::Kind::vacant; })) return entries;
    if (std::optional<Entry> entry = read_wrapped(rows)) return {std::move(*entry)};

    for (const Rows& paragraph : cut(rows, [](const Rows&, const Row& row) { return row.after_gap; })) {
        if (std::optional<Entry> entry = read_wrapped(paragraph)) {
            entries.push_back(std::move(*entry));
        } else {
            entries.clear();
            break;
        }
    }
    if (!entries.empty() || std::ranges::all_of(rows, is_stub)) return entries;
    for (Rows& part : cut(rows, size_changes)) read_one_size(std::move(part), entries);
    return entries;
}

}  // namespace sudoku::formats
