// Puzzles with a character a cell, among other fields such as an id, a rating or the solution.
#include "formats/cells.hpp"
#include "formats/format_table.hpp"
#include "formats/line_text.hpp"
#include "formats/scan.hpp"
#include "formats/tables/spreadsheet.hpp"
#include "players_digits.hpp"
#include "solutions.hpp"

namespace sudoku::formats {
namespace {

constexpr Characters field_separators = " \t,;|:=\"'`()[]{}<>";

bool is_drawn_line(std::string_view field) {
    return has_only(field, "-*_+") || (contains(field, "-----") && has_only(field, "-*_+.'"));
}

/// True for a puzzle, or a damaged one; false for a word, a hash or a border.
bool resembles_puzzle(std::string_view field) {
    if (is_drawn_line(field)) return false;
    if (field.size() < shortest_damaged_puzzle) return field.size() == smallest_cells && has_only(field, "01234.-*_xX");
    // Even with a typo or two, nine tenths of a puzzle are numerals or blanks. Of a hexadecimal hash, five eighths are.
    const std::size_t plain = count_where(field, [](char c) { return is_numeral_or_blank(c) || c == '?'; });
    if (plain * 10 >= field.size() * 9) return true;
    // Letters are digits only from 12x12 on, whose 144 cells are more than the longest common hash has.
    constexpr std::size_t longer_than_hashes = 130;
    const auto is_large_cell = [](char c) { return is_numeral_or_blank(c) || (is_letter(c) && to_upper(c) <= 'P'); };
    return field.size() > longer_than_hashes && (std::ranges::all_of(field, is_large_cell) || plain * 2 > field.size());
}

/// Rows joined by a character that is otherwise a blank: `530070000.600195000.` and so on.
std::optional<std::string> without_row_separators(std::string_view field) {
    for (const std::size_t size : sizes) {
        const std::size_t joined_length = size * (size + 1) - 1;
        if (field.size() != joined_length && field.size() != joined_length + 1) continue;
        if (!is_blank_mark(field[size])) continue;
        const Words rows = split_words(field, Characters(field[size]));
        if (rows.size() != size || std::ranges::any_of(rows, [&](std::string_view row) { return row.size() != size; }))
            continue;
        std::string cells;
        for (const std::string_view row : rows) cells += row;
        return cells;
    }
    return std::nullopt;
}

/// The field's cells alone.
std::string cells_of_field(std::string_view field) {
    if (field.size() < shortest_damaged_puzzle) return std::string(field);
    const std::optional<std::string> digits = digits_of_long_number(field);
    if (digits && is_puzzle_length(digits->size())) return *digits;
    if (std::optional<std::string> clues = without_players_digits(field)) return *clues;
    if (std::optional<std::string> cells = without_row_separators(field)) return *cells;
    return std::string(field);
}

/// For a line with a solution and no puzzle: the problem, if the puzzle's column is empty or a spreadsheet spoilt it.
std::optional<Entry> lost_puzzle_problem(std::string_view before_solution, std::size_t cell_count, std::size_t line) {
    for (const std::string_view field : split_words(before_solution, field_separators)) {
        if (is_spreadsheet_error(field)) return failure(line, Problem::Kind::spreadsheet_error, field);
        if (is_rounded_number(field)) return failure(line, Problem::Kind::rounded_number, field);
    }
    if (before_solution.ends_with(",,") || before_solution == ",")
        return failure(line, {Problem::Kind::cell_count, 0, cell_count});
    return std::nullopt;
}

bool has_long_field(std::string_view text) {
    std::size_t length = 0;
    for (const char c : text) {
        length = field_separators.contains(c) ? 0 : length + 1;
        if (length >= smallest_cells) return true;
    }
    return false;
}

Entries read_rounded_numbers(const Words& fields, std::size_t line) {
    const auto rounded = std::ranges::find_if(fields, is_rounded_number);
    if (rounded == fields.end()) return {};
    return {failure(line, Problem::Kind::rounded_number, *rounded)};
}

}  // namespace

Entries read_one_line(const Source& source) {
    if (!has_long_field(source.text) && !contains(source.text, "E+")) return {};
    if (announces_totals(source.text) && has_any(source.text, ",;\t")) return {};
    // The `//` and `#` of a link start no comment.
    const std::string_view text = contains(source.text, "://") ? source.text : without_comment(source.text);
    const Words fields = split_words(text, field_separators);
    std::vector<std::string> puzzles;
    Words puzzle_fields;
    std::string_view before_first;
    for (const std::string_view field : fields) {
        std::string cells = cells_of_field(field);
        if (!resembles_puzzle(cells)) continue;
        if (puzzles.empty()) before_first = text.substr(0, static_cast<std::size_t>(field.data() - text.data()));
        puzzles.push_back(std::move(cells));
        puzzle_fields.push_back(field);
    }
    if (puzzles.empty()) return read_rounded_numbers(fields, source.line);

    const std::size_t longest = std::ranges::max_element(puzzles, {}, &std::string::size)->size();
    const auto is_whole = [](const std::string& cells) { return is_puzzle_length(cells.size()); };
    if (longest == smallest_cells) {
        // Alone, or among other runs of sixteen, it may be a row of a 16x16 grid.
        const std::size_t runs =
            count_where(fields, [](std::string_view field) { return field.size() == largest_size; });
        if (fields.size() == 1 || runs == largest_size) return {};
    } else if (puzzles.size() == fields.size() && std::ranges::none_of(puzzles, is_whole)) {
        // It may be a piece of a puzzle that goes on in the next line.
        return {};
    }

    Entries entries;
    std::string_view own_field;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        // A field under half as long as the longest is an id, except beside the 729 characters of candidates.
        const bool is_id = puzzles[i].size() * 2 < longest && longest != candidate_text_length;
        if (is_id) continue;
        entries.push_back(read_cells(one_cell_a_character(puzzles[i]), source.line));
        if (own_field.empty() || !is_full_grid(entries.back())) own_field = puzzle_fields[i];
    }
    drop_solutions_beside_puzzles(entries);
    if (entries.size() == 1 && !contains(before_first, "://"))
        entries.front().label = text_beside(source.text, own_field);
    if (is_full_grid(entries.front())) {
        if (std::optional<Entry> loss = lost_puzzle_problem(before_first, longest, source.line))
            return {std::move(*loss)};
    }
    return entries;
}

}  // namespace sudoku::formats
