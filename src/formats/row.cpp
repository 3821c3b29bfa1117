#include "row.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "scan.hpp"
#include "sudoku/core/typed_text.hpp"

namespace sudoku::formats {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view cell_separators = " \t,;|!:+/\\&\"'`";

bool is_grid_size(std::size_t count) {
    return count <= max_size && Shape::of_size(static_cast<int>(count)) != nullptr;
}

bool is_cell_count(std::size_t count) {
    return is_grid_size(count) || is_puzzle_length(count);
}

bool is_number(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, is_numeral);
}

/// `5.0` or `5.`, as programs print whole numbers.
bool is_whole_decimal(std::string_view word) {
    const std::size_t point = word.find('.');
    return point <= 2 && is_number(word.substr(0, point)) && has_only(word.substr(point + 1), "0");
}

bool is_null_word(std::string_view word) {
    constexpr auto nulls = std::to_array<std::string_view>({"NONE", "NULL", "NIL", "NAN", "NA", "N/A", "-1"});
    return word.size() > 1 && word.size() < 5 && std::ranges::count(nulls, upper_case(word)) > 0;
}

/// Digits in rising order, or a player's `u5`.
bool is_candidate_list(std::string_view word) {
    if (word.size() == 2 && word[0] == 'u') word.remove_prefix(1);
    return is_number(word) && word[0] != '0' && std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
}

bool is_date(std::string_view text) {
    for (const std::string_view separator : {"-", ".", "/"}) {
        const Words parts = split_fields(text.substr(0, text.find_first_of(" T")), separator);
        if (parts.size() != 3 || !std::ranges::all_of(parts, is_number) || parts[1].size() > 2) continue;
        const auto is_year = [](std::string_view part) {
            return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
        };
        if ((is_year(parts[0]) && parts[2].size() <= 2) || (is_year(parts[2]) && parts[0].size() <= 2)) return true;
    }
    return false;
}

std::string_view unquote(std::string_view field) {
    field = trim(field);
    // Spreadsheets keep text as ="05" or '05.
    if (field.starts_with("=\"")) field.remove_prefix(1);
    while (!field.empty() && has_any(field.substr(0, 1), "\"'|")) field.remove_prefix(1);
    while (!field.empty() && has_any(field.substr(field.size() - 1), "\"'|")) field.remove_suffix(1);
    return trim(field);
}

/// One cell's text, in a row where every word is a cell.
std::string plain_cell(std::string_view word) {
    if (is_null_word(word)) return ".";
    if (is_whole_decimal(word)) return std::string(word.substr(0, word.find('.')));
    return std::string(word);
}

/// The fields of a spreadsheet row or a table row, if each holds at most one cell.
std::optional<Cells> delimited_cells(std::string_view text) {
    const char separator =
        std::ranges::max(std::string_view("\t;,|"), {}, [&](char c) { return std::ranges::count(text, c); });
    const bool padded_table = separator == '|' && has_any(text, " ");
    Words fields = split_fields(padded_table ? trim(text) : text, {&separator, 1});
    // In a padded table, bars that touch are a thick line, and those at the ends are the frame.
    if (padded_table) std::erase(fields, std::string_view());
    if (fields.size() < (separator == '\t' ? 2 : 4)) return std::nullopt;

    Cells cells;
    for (const std::string_view field : fields) {
        cells.push_back(plain_cell(unquote(field)));
        const std::string& cell = cells.back();
        const bool number = cell.size() == 2 && is_number(cell) && (separator != '|' || fields.size() > 9);
        const bool heading =
            cell.size() <= 3 && is_letter(cell.c_str()[0]) && is_number(std::string_view(cell).substr(1));
        if (cell.size() > 1 && !number && !heading) return std::nullopt;
    }
    return cells;
}

/// True if each word is one cell, rather than a run of cells.
bool words_are_cells(const Words& words, std::size_t characters) {
    if (words.size() < 4) return false;
    const auto all = [&](auto holds) { return std::ranges::all_of(words, holds); };
    if (all(is_whole_decimal) || all([](auto word) { return word.size() == 2 && word[0] == '0'; })) return true;
    if (!all([](auto word) { return word.size() <= 2 || is_null_word(word); })) return false;
    if (std::ranges::any_of(words, [](auto word) { return is_null_word(word) && word != "-1"; })) return true;
    const auto singles = static_cast<std::size_t>(std::ranges::count(words, 1, &std::string_view::size));
    return words.size() > 10 || (is_grid_size(words.size()) && !is_cell_count(characters)) ||
           (words.size() == 9 && singles < 9) || (words.size() == 10 && singles == 9);
}

void read_words(Row& row) {
    const Words words = split_words(row.text, cell_separators);
    std::string joined;
    for (const std::string_view word : words) joined += word;

    if ((words.size() == 9 || words.size() == 81) && joined.size() > words.size() &&
        std::ranges::all_of(words, is_candidate_list)) {
        row.candidates = true;
        for (const std::string_view word : words) row.cells.emplace_back(word.size() == 1 ? word : ".");
    } else if (words_are_cells(words, joined.size())) {
        for (const std::string_view word : words) row.cells.push_back(plain_cell(word));
    } else {
        // Beside another kind of blank, dashes and stars are separators.
        std::string bare = joined;
        std::erase_if(bare, [](char c) { return c == '-' || c == '*'; });
        const bool separators = has_any(bare, "0.") && !is_cell_count(joined.size()) && is_cell_count(bare.size());
        row.cells = one_cell_a_character(separators ? bare : joined);
    }
}

/// Cells of a large grid may spell anything, but only with the letters A to P, in one case.
bool uses_grid_letters(const Row& row) {
    const auto within = [&](char first, char last) {
        return std::ranges::all_of(row.cells, [&](const std::string& cell) {
            return std::ranges::all_of(cell,
                                       [&](char c) { return is_numeral_or_blank(c) || (c >= first && c <= last); });
        });
    };
    const bool spaced = split_words(row.text, cell_separators).size() == row.cells.size();
    return (row.cells.size() > 10 || (spaced && (row.cells.size() > 3 || row.cells.size() == 1))) &&
           (within('A', 'P') || within('a', 'p'));
}

bool is_prose(const Row& row) {
    if (is_date(trim(row.text))) return true;
    if (uses_grid_letters(row)) return false;
    const auto strange = std::ranges::count_if(
        row.cells, [](const std::string& cell) { return !std::ranges::all_of(cell, is_numeral_or_blank); });
    if (strange == 0) return false;
    // A row with a slip in it is still a row, so that the slip gets named.
    if (row.delimited) return std::ranges::count(row.cells, "") + strange == std::ssize(row.cells);
    const bool decorated =
        !has_any(row.text, "0123456789") || row.text.find("--") != nowhere || row.text.find("**") != nowhere;
    const bool large = row.cells.size() > 10 && !has_any(trim(row.text), " ");
    return strange * (large ? 2 : 4) > std::ssize(row.cells) || (decorated && strange > 2 && !large);
}

std::optional<Row::Kind> kind_of_rule(std::string_view text) {
    if (!has_only(text, " \t-=+*_~|!:.'`/\\")) return std::nullopt;
    for (const std::string_view stroke : {"- \t|!", "_ \t|!", "* \t|!"}) {
        if (has_only(text, stroke)) return Row::Kind::vacant;
    }
    if (has_any(text, "-=+~") || !has_any(text, ".")) return Row::Kind::border;
    return std::nullopt;
}

}  // namespace

Row read_row(std::string_view text, std::size_t line) {
    Row row{.kind = Row::Kind::cells, .text = std::string(text), .line = line};
    if (std::optional<Cells> cells = delimited_cells(text)) {
        row.cells = std::move(*cells);
        row.delimited = true;
    } else {
        read_words(row);
    }
    if (const std::optional<Row::Kind> rule = kind_of_rule(text)) {
        row.kind = *rule;
    } else if (std::ranges::all_of(row.cells, &std::string::empty)) {
        row.kind = row.delimited ? Row::Kind::vacant : Row::Kind::border;
    } else if (is_prose(row)) {
        row.kind = Row::Kind::prose;
    }
    return row;
}

}  // namespace sudoku::formats
