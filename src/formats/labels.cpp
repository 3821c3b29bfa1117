#include "formats/free_form/margins.hpp"
#include "formats/free_form/row_cells.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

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
