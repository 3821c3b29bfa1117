#include "layout.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "scan.hpp"

namespace sudoku::formats {
namespace {

bool is_size(std::size_t count) {
    return Shape::with_cells(count * count) != nullptr;
}

bool is_vacant(const Row& row) {
    return row.kind == Row::Kind::vacant;
}

/// True if the labels count up: 1 2 3, 0 1 2, A B C or r1 r2 r3.
bool counts_up(std::span<const std::string> labels) {
    if (!is_size(labels.size())) return false;
    const auto follows = [&](auto label_at) {
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (upper_case(labels[i]) != label_at(i)) return false;
        }
        return true;
    };
    const std::string prefix = labels[0].size() > 1 ? upper_case(labels[0].substr(0, 1)) : "";
    return follows([&](std::size_t i) { return prefix + std::to_string(i + 1); }) ||
           follows([&](std::size_t i) { return prefix + std::to_string(i); }) ||
           follows([](std::size_t i) { return std::string(1, static_cast<char>('A' + i)); });
}

/// The first and one past the last column in which any row has text.
std::pair<std::size_t, std::size_t> used_columns(const Rows& rows) {
    std::size_t first = nowhere;
    std::size_t end = 0;
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.cells.size() && !is_vacant(row); ++column) {
            if (row.cells[column].empty()) continue;
            first = std::min(first, column);
            end = std::max(end, column + 1);
        }
    }
    return {std::min(first, end), end};
}

/// Removes rows, and hands the gap before each on to the next one.
void remove_rows(Rows& rows, const auto& unwanted) {
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) rows[i + 1].after_gap |= unwanted(rows[i]) && rows[i].after_gap;
    std::erase_if(rows, unwanted);
}

}  // namespace

std::size_t usual_width(const Rows& rows) {
    std::map<std::size_t, int> votes;
    for (const Row& row : rows) votes[row.cells.size()] += is_vacant(row) ? 0 : 1;
    const auto strength = [](const auto& vote) { return std::tuple(vote.second, is_size(vote.first), vote.first); };
    return votes.empty() ? 0 : std::ranges::max_element(votes, {}, strength)->first;
}

void strip_labels(Rows& rows) {
    std::vector<Row*> written;
    for (Row& row : rows) {
        if (!is_vacant(row)) written.push_back(&row);
    }
    if (written.size() < 4) return;
    const std::size_t body_rows = written.size() - 1;
    const std::span<const std::string> top = written.front()->cells;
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

std::optional<Problem> fit_columns(Rows& rows, bool& padded) {
    const auto has_empty_cell = [](const Row& row) { return row.delimited && std::ranges::count(row.cells, "") > 0; };
    if (std::ranges::none_of(rows, [&](const Row& row) { return !is_vacant(row) && has_empty_cell(row); }))
        return std::nullopt;
    const auto [first, end] = used_columns(rows);
    const std::size_t width = usual_width(rows);
    const auto written = static_cast<std::size_t>(rows.size() - std::ranges::count_if(rows, is_vacant));

    const auto ends_empty = [](const Row& row) { return !is_vacant(row) && row.cells.back().empty(); };
    const auto is_short = [end = end](const Row& row) { return !is_vacant(row) && row.cells.size() < end; };
    if (std::ranges::none_of(rows, ends_empty) && std::ranges::any_of(rows, is_short) && is_size(end)) {
        for (Row& row : rows) row.cells.resize(end);
        padded = true;
        return std::nullopt;
    }
    if (is_size(width) && (written == width || rows.size() == width || !is_size(written))) {
        if (rows.size() % width == 0 || written % width == 0 || !is_size(end - first)) return std::nullopt;
    }

    std::size_t size = is_size(written) ? written : end - first;
    if (end - first > written && is_size(end - first)) size = end - first;
    if (!is_size(size) || end - first > size || width < size) return std::nullopt;
    // Where the used columns are fewer than the grid's, one edge of the sheet must pin them down.
    const std::size_t lowest_start = std::max(end, size) - size;
    if (lowest_start != std::min(first, width - size)) return Problem{Problem::Kind::ambiguous_columns, width, size};
    for (Row& row : rows) {
        if (row.cells.size() != width && !is_vacant(row)) continue;
        row.cells.resize(lowest_start + size);
        row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(lowest_start));
    }
    return std::nullopt;
}

std::optional<Problem> settle_vacant_rows(Rows& rows) {
    const std::size_t width = usual_width(rows);
    std::set<std::string> symbols;
    for (const Row& row : rows) {
        if (!is_vacant(row)) symbols.insert(row.cells.begin(), row.cells.end());
    }
    // A row of the grid has the grid's width, and the blanks that its other rows use.
    remove_rows(rows, [&](const Row& row) {
        return is_vacant(row) && (row.cells.size() != width || width == 0 || !symbols.contains(row.cells.front()));
    });
    const auto vacant = static_cast<std::size_t>(std::ranges::count_if(rows, is_vacant));
    if (vacant == 0 || !is_size(width)) return std::nullopt;

    const std::size_t written = rows.size() - vacant;
    const bool fits_without = written % width == 0;
    const bool fits_with = rows.size() % width == 0;
    if (fits_without && (!fits_with || written == width)) {
        remove_rows(rows, is_vacant);
    } else if (fits_without || (!fits_with && rows.size() > width)) {
        return Problem{Problem::Kind::ambiguous_rows, rows.size(), width};
    }
    return std::nullopt;
}

void align_spaced_rows(Rows& rows) {
    std::set<std::size_t> columns;
    std::vector<Row*> lines;
    for (Row& row : rows) {
        if (row.kind == Row::Kind::vacant && !has_only(row.text, " |")) continue;
        if (row.delimited || row.candidates || !has_only(row.text, " |123456789")) return;
        lines.push_back(&row);
        for (std::size_t column = 0; column < row.text.size(); ++column) {
            if (is_numeral(row.text[column])) columns.insert(column);
        }
    }
    // Rows without inner spaces have only lost cells: nothing says that spaces are the blanks.
    const bool spaced =
        std::ranges::count_if(lines, [&](const Row* row) { return row->cells.size() < columns.size(); }) > 2;
    const auto has_hole = [](const Row* row) {
        return row->text.find("  ", row->text.find_first_not_of(' ')) != nowhere;
    };
    if (!spaced || columns.size() != lines.size() || !is_size(lines.size()) || std::ranges::none_of(lines, has_hole))
        return;
    for (Row* row : lines) {
        row->kind = Row::Kind::cells;
        row->cells.clear();
        for (const std::size_t column : columns) {
            row->cells.emplace_back(
                1, column < row->text.size() && is_numeral(row->text[column]) ? row->text[column] : '.');
        }
    }
}

}  // namespace sudoku::formats
