#include "free_form.hpp"

#include <utility>

#include "formats/line_text.hpp"
#include "formats/programs/simple_sudoku.hpp"
#include "formats/scan.hpp"
#include "grids.hpp"
#include "margins.hpp"
#include "row_cells.hpp"

namespace sudoku::formats {
namespace {

// Rows wait to be judged together, and titles are remembered, but memory must not grow with the file.
constexpr std::size_t most_waiting_rows = 1024;
constexpr std::size_t most_title_words = 100;

constexpr Characters brackets = "[]{}()";

bool is_caption_word(std::string_view word) {
    return is_one_of(word, {"puzzle", "puzzles", "sudoku", "grid", "game", "level", "easy", "medium", "hard", "expert",
                            "solution", "end"});
}

/// What follows a label such as `Row 1:` or `puzzle =`. A label needs two letters: `A:` may be a cell and a border.
std::string_view text_after_label(std::string_view text) {
    if (!has_any(text, ":=")) return {};
    const std::size_t end = text.find_first_of(":=");
    return count_where(text.substr(0, end), is_letter) > 1 ? text.substr(end + 1) : std::string_view();
}

/// A row, alone or after a label.
Row read_labelled_row(std::string_view text, std::size_t line) {
    const std::string_view rest = text_after_label(text);
    if (rest.empty()) return read_row(text, line);
    Row row = read_row(rest, line);
    // A bare number after a label is a rating or an id.
    const bool surely_cells =
        row.delimited || split_words(rest, " ").size() >= smallest_size || has_any(rest, "\"'") || contains(rest, "..");
    if (row.kind == Row::Kind::cells && row.cells.size() >= smallest_size && surely_cells) return row;
    return {.kind = Row::Kind::prose};
}

/// The `1..9, 1..9` that give an array's bounds in MiniZinc or Pascal.
bool is_index_ranges(std::string_view text) {
    return std::ranges::all_of(split_words(text, ", "), [](std::string_view word) {
        return (word.starts_with("0..") || word.starts_with("1..")) && is_number(word.substr(word.find("..") + 2));
    });
}

/// `16 16` or `16x16` above rows of that width.
bool gives_size_of(const Row& header, const Row& next) {
    if (header.cells.size() >= next.cells.size() || !is_grid_size(next.cells.size())) return false;
    const Words words = split_words(header.text, " \t,;xX");
    const auto is_width = [&](std::string_view word) { return word == std::to_string(next.cells.size()); };
    return words.size() == 2 && std::ranges::all_of(words, is_width);
}

}  // namespace

void Titles::add(std::string_view text, std::size_t line, std::size_t rows_so_far) {
    // Anything longer is a paragraph.
    constexpr std::size_t longest_title = 200;
    const bool is_description = text.starts_with("#D") && !has_any(text.substr(2, 1), "abcdefghijklmnopqrstuvwxyz");
    const std::string_view title = trim(without_leading(text.substr(is_description ? 2 : 0), "#%/"));
    if (title.empty() || title.size() > longest_title) return;
    if (!titles_.empty() && titles_.back().rows_before == rows_so_far) {
        if (titles_.back().is_description) return;
        titles_.pop_back();
    }
    titles_.push_back({std::string(title), line, rows_so_far, is_description});
}

void Titles::label_entries(Entries& entries) {
    auto title = titles_.begin();
    for (Entry& entry : entries) {
        for (; title != titles_.end() && title->line < entry.line; ++title) entry.label = title->text;
    }
    clear();
}

void FreeForm::add_line(std::string_view text, std::size_t line, Entries& entries) {
    // This comes before looking for comments and brackets, since `#` and `(` mark candidates too.
    if (std::optional<Row> row = read_marked_candidates(text, line)) return add_row(std::move(*row), entries);
    text = without_comment(text);
    if (grid_rows_ >= standard_size && is_simple_sudoku_move(trim(text))) return;
    if (has_any(text, brackets)) return add_source_code(text, line, entries);
    Row row = read_labelled_row(text, line);
    if (row.kind == Row::Kind::prose) return add_prose(text, line, entries);
    add_row(std::move(row), entries);
}

void FreeForm::add_comment(std::string_view text, std::size_t line) {
    after_comment_ = true;
    titles_.add(text, line, rows_.size());
}

void FreeForm::add_empty_line(std::string_view spaces, std::size_t line, Entries& entries) {
    after_one_line_puzzle_ = false;
    if (spaces.size() < smallest_size) {
        after_gap_ = true;
    } else {
        add_row({.kind = Row::Kind::spaces, .text = std::string(spaces), .line = line}, entries);
    }
}

/// Each innermost pair of brackets holds a row, and the words around them are no titles.
void FreeForm::add_source_code(std::string_view text, std::size_t line, Entries& entries) {
    const bool has_words = std::ranges::any_of(text, is_letter);
    const std::size_t equals = text.find('=');
    bool any_row = false;
    for (const std::string_view part : split_words(text, brackets)) {
        if (announces_solution(part)) {
            flush(entries);
            solutions_.set_announced(true);
        }
        const bool is_dimension = equals != nowhere && part.data() < text.data() + equals;
        if (is_dimension || (has_words && is_index_ranges(part))) continue;
        Row row = read_labelled_row(part, line);
        if (row.kind != Row::Kind::cells || (is_stub(row) && has_words)) continue;
        add_row(std::move(row), entries);
        any_row = true;
    }
    if (!any_row && has_words) add_prose(text, line, entries);
}

void FreeForm::add_row(Row row, Entries& entries) {
    if (row.kind == Row::Kind::border) return;
    const bool is_whole_puzzle = row.cells.size() > widest_row && is_puzzle_length(row.cells.size());
    if (row.kind == Row::Kind::cells && is_whole_puzzle) {
        flush(entries);
        rows_.push_back(std::move(row));
        return flush(entries);
    }
    row.after_gap = std::exchange(after_gap_, false);
    row.after_comment = std::exchange(after_comment_, false);
    if (!rows_.empty() && gives_size_of(rows_.back(), row)) {
        rows_.pop_back();
        row.after_gap = true;
        grid_rows_ -= std::min<std::size_t>(grid_rows_, 1);
    }
    if (must_flush_before(row)) flush(entries);
    if (row.kind == Row::Kind::cells || row.delimited) ++grid_rows_;
    rows_.push_back(std::move(row));
}

/// Bounds the rows that wait. A long run is cut between two grids if possible, else at an empty line, else anywhere.
bool FreeForm::must_flush_before(const Row& next) const {
    if (rows_.size() < most_waiting_rows) return false;
    if (rows_.size() >= 2 * most_waiting_rows) return true;
    if (next.kind != Row::Kind::cells) return false;
    if (is_stub(next)) return next.after_gap;
    const bool between_grids = grid_rows_ % next.cells.size() == 0;
    const bool two_grids_overdue = rows_.size() > most_waiting_rows + 2 * largest_size;
    return between_grids || (next.after_gap && two_grids_overdue);
}

void FreeForm::add_prose(std::string_view text, std::size_t line, Entries& entries) {
    flush(entries);
    solutions_.set_announced(announces_solution(text));
    titles_.add(trim(text), line, 0);
    const std::string word = first_word(text);
    const bool caption =
        title_words_.contains(word) || is_caption_word(word) || announces_totals(text) || has_any(text, ":=");
    if (after_one_line_puzzle_ && !caption) {
        stray_line_ = failure(line, Problem::Kind::stray_text, trim(text));
    } else if (title_words_.size() < most_title_words) {
        title_words_.insert(word);
    }
}

void FreeForm::flush(Entries& entries) {
    if (!waiting()) return;
    Rows rows = std::exchange(rows_, {});
    rows_.reserve(rows.size());
    grid_rows_ = 0;
    after_gap_ |= !rows.empty() && rows.back().kind == Row::Kind::spaces;
    fill_spaced_rows(rows);

    const std::size_t row_count = rows.size();
    Entries stubs;
    for (const Row& row : rows) {
        if (is_stub(row)) stubs.push_back(failure(row.line, Problem::Kind::stray_text, trim(row.text)));
    }
    const bool drawn_as_grid = stubs.size() >= smallest_size - 1 && std::ranges::any_of(rows, looks_like_spaced_row);
    Entries found = read_grids(std::move(rows));
    if (row_count > 0) titles_.label_entries(found);
    // Report a grid that could not be read, so that it does not drop out of a collection unnoticed.
    if (found.empty() && drawn_as_grid) found.push_back(stubs.front());
    const bool one_a_line = found.size() == row_count;
    if (stray_line_ && (found.empty() || one_a_line)) entries.push_back(std::move(*stray_line_));
    stray_line_.reset();
    if (found.empty()) return report_stubs(stubs, entries);

    drop_simple_sudoku_progress(found);
    solutions_.add(std::move(found), entries);
    after_one_line_puzzle_ = one_a_line && !after_gap_;
}

/// If a stub came before the first puzzle, the file numbers its puzzles, and all stubs are such numbers. Otherwise a
/// stub is what remains of a damaged puzzle, and is reported.
void FreeForm::report_stubs(const Entries& stubs, Entries& entries) {
    const std::string numbered_title;  // The first word of a title that has no letters.
    if (!stubs.empty() && !after_one_line_puzzle_) title_words_.insert(numbered_title);
    if (!title_words_.contains(numbered_title)) entries.insert(entries.end(), stubs.begin(), stubs.end());
}

}  // namespace sudoku::formats
