#include "margins.hpp"

#include <map>
#include <set>
#include <tuple>

#include "formats/scan.hpp"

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

}  // namespace sudoku::formats
