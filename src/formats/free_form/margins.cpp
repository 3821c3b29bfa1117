#include "margins.hpp"

#include <map>
#include <set>
#include <tuple>

#include "formats/scan.hpp"
#include "row_cells.hpp"

namespace sudoku::formats {
namespace {

/// The first and one past the last column in which any row has text.
struct UsedColumns {
    std::size_t first = nowhere;
    std::size_t end = 0;
};

UsedColumns used_columns(const Rows& rows) {
    UsedColumns used;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.cells.size() && !is_vacant(row); ++column) {
            if (row.cells[column].empty()) continue;
            used.first = std::min(used.first, column);
            used.end = std::max(used.end, column + 1);
        }
    }
    used.first = std::min(used.first, used.end);
    return used;
}

bool has_empty_fields(const Rows& rows) {
    return std::ranges::any_of(rows, [](const Row& row) {
        return row.delimited && !is_vacant(row) && std::ranges::any_of(row.cells, &CellText::empty);
    });
}

/// True if the rows are whole grids as they stand, so that their empty columns are blanks.
bool are_whole_grids(const Rows& rows, std::size_t width, std::size_t filled_rows, std::size_t used_width) {
    if (!is_grid_size(width)) return false;
    const bool fits_other_size = is_grid_size(filled_rows) && filled_rows != width && rows.size() != width;
    if (fits_other_size) return false;
    return rows.size() % width == 0 || filled_rows % width == 0 || !is_grid_size(used_width);
}

using WrittenRows = std::vector<Row*>;

WrittenRows written_rows(std::span<Row> rows) {
    WrittenRows written;
    for (Row& row : rows) {
        if (!is_vacant(row)) written.push_back(&row);
    }
    return written;
}

/// True if the labels count up: 1 2 3, 0 1 2, A B C or r1 r2 r3.
bool counts_up(std::span<const CellText> labels) {
    if (!is_grid_size(labels.size())) return false;
    const auto follows = [&](auto label_at) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (!same_in_any_case(labels[i].text(), label_at(i))) return false;
        }
        return true;
    };
    const std::string_view first = labels.front().text();
    const std::string prefix(first.substr(0, first.size() > 1 ? 1 : 0));
    return follows([&](std::size_t i) { return prefix + std::to_string(i + 1); }) ||
           follows([&](std::size_t i) { return prefix + std::to_string(i); }) ||
           follows([](std::size_t i) { return std::string(1, static_cast<char>('A' + i)); });
}

int amount_in(const Row& row, std::size_t column) {
    // Anything larger is no digit, and could overflow a sum.
    const int number = column < row.cells.size() ? number_of(row.cells[column].text()).value_or(0) : 0;
    return number <= max_size ? number : 0;
}

/// True if `totals` are the sums of the columns of `body` from `first` on. The sum of an empty column may be left out.
bool are_column_sums(const Words& totals, std::span<Row* const> body, std::size_t first) {
    std::vector<int> sums;
    for (std::size_t column = first; column < body.front()->cells.size(); ++column) {
        int sum = 0;
        for (const Row* row : body) sum += amount_in(*row, column);
        if (sum > 0) sums.push_back(sum);
    }
    std::vector<int> given;
    for (const std::string_view total : totals) {
        const int number = number_of(plain_cell(total).text()).value_or(-1);
        if (number != 0) given.push_back(number);
    }
    return !sums.empty() && sums == given;
}

bool ends_in_totals(const WrittenRows& written) {
    if (written.empty()) return false;
    // The last row of a sparse grid may equal the sums of the others by chance.
    if (is_grid_size(written.size()) && written.front()->cells.size() >= written.size()) return false;
    // A heading may stand above the grid, and labels before it.
    for (const std::size_t heading : {0, 1}) {
        if (written.size() <= heading || !is_grid_size(written.size() - heading - 1)) continue;
        const auto body = std::span(written).subspan(heading, written.size() - heading - 1);
        const std::size_t width = body.front()->cells.size();
        if (width != body.size() && width != body.size() + 1) continue;
        const Words totals = split_words(written.back()->text, cell_separators);
        if (are_column_sums(totals, body, 0) || are_column_sums(totals, body, 1)) return true;
    }
    return false;
}

bool ends_in_own_sum(const Row& row, std::size_t size) {
    if (row.cells.size() != size + 1) return false;
    int sum = 0;
    for (std::size_t column = 0; column < size; ++column) sum += amount_in(row, column);
    return number_of(row.cells.back().text()) == sum;
}

}  // namespace

std::size_t usual_width(const Rows& rows) {
    std::map<std::size_t, int> votes;
    for (const Row& row : rows) votes[row.cells.size()] += is_vacant(row) ? 0 : 1;
    const auto strength = [](const auto& vote) {
        return std::tuple(vote.second, is_grid_size(vote.first), vote.first);
    };
    return votes.empty() ? 0 : std::ranges::max_element(votes, {}, strength)->first;
}

bool pad_short_rows(Rows& rows) {
    if (!has_empty_fields(rows)) return false;
    const std::size_t end = used_columns(rows).end;
    const auto ends_empty = [](const Row& row) { return !is_vacant(row) && row.cells.back().empty(); };
    const auto is_short = [&](const Row& row) { return !is_vacant(row) && row.cells.size() < end; };
    if (!is_grid_size(end) || std::ranges::any_of(rows, ends_empty) || std::ranges::none_of(rows, is_short))
        return false;
    for (Row& row : rows) row.cells.resize(end);
    return true;
}

std::optional<Problem> strip_empty_columns(Rows& rows) {
    if (!has_empty_fields(rows)) return std::nullopt;
    const UsedColumns used = used_columns(rows);
    const std::size_t used_width = used.end - used.first;
    const std::size_t width = usual_width(rows);
    const std::size_t filled_rows = rows.size() - count_where(rows, is_vacant);
    if (are_whole_grids(rows, width, filled_rows, used_width)) return std::nullopt;

    std::size_t size = is_grid_size(filled_rows) ? filled_rows : used_width;
    if (used_width > filled_rows && is_grid_size(used_width)) size = used_width;
    if (!is_grid_size(size) || used_width > size || width < size) return std::nullopt;
    // If fewer columns are used than the grid has, it could start at several. Only one start may fit in the sheet.
    const std::size_t lowest_start = std::max(used.end, size) - size;
    const std::size_t highest_start = std::min(used.first, width - size);
    if (lowest_start != highest_start) return Problem{Problem::Kind::ambiguous_columns, width, size};
    for (Row& row : rows) {
        if (row.cells.size() != width && !is_vacant(row)) continue;
        row.cells.resize(lowest_start + size);
        row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(lowest_start));
    }
    return std::nullopt;
}

std::optional<Problem> resolve_vacant_rows(Rows& rows) {
    if (std::ranges::none_of(rows, is_vacant)) return std::nullopt;
    const std::size_t width = usual_width(rows);
    std::set<std::string> symbols;
    for (const Row& row : rows) {
        if (is_vacant(row)) continue;
        for (const CellText& cell : row.cells) {
            if (!is_number(cell.text())) symbols.emplace(cell.text());
        }
    }
    // A row of the grid has the grid's width, and a blank that its other rows use.
    remove_rows(rows, [&](const Row& row) {
        if (!is_vacant(row)) return false;
        return width == 0 || row.cells.size() != width || !symbols.contains(std::string(row.cells.front().text()));
    });
    const std::size_t vacant = count_where(rows, is_vacant);
    if (vacant == 0 || !is_grid_size(width)) return std::nullopt;

    const std::size_t filled_rows = rows.size() - vacant;
    // Do the rows make whole grids without the vacant ones, or with them?
    const bool fits_without = filled_rows % width == 0;
    const bool fits_with = rows.size() % width == 0;
    if (fits_without && (!fits_with || filled_rows == width)) {
        remove_rows(rows, is_vacant);
    } else if (fits_without || (!fits_with && rows.size() > width)) {
        return Problem{Problem::Kind::ambiguous_rows, rows.size(), width};
    }
    return std::nullopt;
}

void strip_totals(Rows& rows) {
    for (const std::span<Row> paragraph : paragraphs_of(rows)) {
        WrittenRows written = written_rows(paragraph);
        // Empty rows may complete a grid.
        const bool whole_grid =
            !written.empty() && written.front()->cells.size() == paragraph.size() && is_grid_size(paragraph.size());
        if (!whole_grid && ends_in_totals(written)) {
            written.back()->kind = Row::Kind::border;
            written.pop_back();
        }
        const auto has_total = [&](const Row* row) { return ends_in_own_sum(*row, written.size()); };
        if (!is_grid_size(written.size()) || !std::ranges::all_of(written, has_total)) continue;
        for (Row* row : written) row->cells.pop_back();
    }
    remove_rows(rows, [](const Row& row) { return row.kind == Row::Kind::border; });
}

void strip_labels(Rows& rows) {
    WrittenRows written = written_rows(rows);
    if (written.size() < smallest_size) return;
    const std::size_t body_rows = written.size() - 1;
    const std::span<const CellText> top = written.front()->cells;
    const bool has_heading = top.size() >= body_rows && top.size() <= body_rows + 1 && counts_up(top.last(body_rows));
    if (has_heading) written.erase(written.begin());

    Cells first_column;
    for (const Row* row : written) {
        if (row->cells.size() == written.size() + 1) first_column.push_back(row->cells.front());
    }
    if (first_column.size() == written.size() && counts_up(first_column)) {
        for (Row* row : written) row->cells.erase(row->cells.begin());
    }
    if (has_heading) rows.erase(std::ranges::find_if_not(rows, is_vacant));
}

}  // namespace sudoku::formats
