#include "cells.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "scan.hpp"
#include "sudoku/core/notation.hpp"

namespace sudoku::formats {
namespace {

constexpr int marked_blank = -1;
constexpr int unreadable = 99;

/// The number that a cell shows, with A as 10.
int face_value(std::string_view cell) {
    if (std::ranges::all_of(cell, is_blank_mark)) return marked_blank;
    if (cell.size() == 1 && is_letter(cell[0])) return to_upper(cell[0]) - 'A' + 10;
    int value = unreadable;
    const bool whole = is_numeral(cell[0]) && std::from_chars(cell.begin(), cell.end(), value).ptr == cell.end();
    return whole ? value : unreadable;
}

/// How the face values of a large grid become digits.
struct Alphabet {
    int shift = 0;
    bool zero_is_blank = true;
    bool assumed = false;
    bool mixed = false;
};

Alphabet find_alphabet(const Cells& cells, const std::vector<int>& values, int size) {
    if (size <= 9) return {};
    const auto count_of = [&](int value) { return std::ranges::count(values, value); };
    const bool has_numerals =
        std::ranges::any_of(cells, [](const std::string& cell) { return has_any(cell, "123456789"); });
    if (!has_numerals && std::ranges::max(values) > size) return {.shift = -9};

    const bool has_highest = count_of(size) > 0;
    const bool zero_is_value = count_of(0) > 0 && count_of(0) <= size && count_of(marked_blank) > 0;
    if (zero_is_value) return {.shift = 1, .zero_is_blank = false, .mixed = has_highest};
    return {.assumed = has_numerals && !has_highest && count_of(0) <= size};
}

/// Nine characters a cell, each a candidate or a blank.
Entry read_candidates(const Cells& marks, std::size_t line) {
    Entry entry{.line = line, .note = Note::lone_candidates_as_clues};
    for (Cell cell = 0; cell < entry.puzzle.cell_count(); ++cell) {
        DigitSet candidates;
        for (const std::string& mark : std::span(marks).subspan(cell * std::size_t{9}, 9)) {
            const int value = face_value(mark);
            if (value > 9)
                return failure(line, {.kind = Problem::Kind::symbol, .needed = 9, .excerpt = excerpt_of(mark)});
            if (value > 0) candidates.insert(value);
        }
        if (candidates.single()) entry.puzzle.set(cell, candidates.front());
    }
    return entry;
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace

Cells one_cell_a_character(std::string_view text) {
    Cells cells;
    // Far more than any puzzle has. Later cells are counted by nobody.
    constexpr std::size_t most = 10'000;
    for (const char byte : text.substr(0, most)) {
        if (cells.empty() || !continues_character(byte)) cells.emplace_back();
        cells.back() += byte;
    }
    return cells;
}

bool is_puzzle_length(std::size_t count) {
    return Shape::with_cells(count) != nullptr || count == candidate_text_length;
}

Entry read_cells(const Cells& cells, std::span<const std::size_t> row_lines) {
    const std::size_t line = row_lines.front();
    if (cells.size() == candidate_text_length) return read_candidates(cells, line);
    const Shape& shape = nearest_shape(cells.size());
    const auto size = static_cast<std::size_t>(shape.size());
    if (cells.size() != size * size) return failure(line, {Problem::Kind::cell_count, cells.size(), size * size});

    std::vector<int> values(cells.size());
    std::ranges::transform(cells, values.begin(), face_value);
    const Alphabet alphabet = find_alphabet(cells, values, shape.size());
    if (alphabet.mixed) return failure(line, {.kind = Problem::Kind::mixed_alphabets, .needed = size});

    Entry entry{.puzzle = Grid(shape), .line = line, .note = alphabet.assumed ? Note::alphabet_assumed : Note::none};
    for (std::size_t row = 0; row < row_lines.size(); ++row) {
        entry.row_offsets[row] = static_cast<std::uint8_t>(std::min<std::size_t>(row_lines[row] - line, UINT8_MAX));
    }
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
        const int value = values[cell];
        if (value == marked_blank || (value == 0 && alphabet.zero_is_blank)) continue;
        if (value > shape.size() - alphabet.shift) {
            return failure(entry.line_of(cell),
                           {.kind = Problem::Kind::symbol, .needed = size, .excerpt = excerpt_of(cells[cell])});
        }
        entry.puzzle.set(cell, value + alphabet.shift);
    }
    return entry;
}

Entry read_cells(const Cells& cells, std::size_t line) {
    return read_cells(cells, std::span(&line, 1));
}

Entry failure(std::size_t line, Problem problem) {
    return {.problem = std::move(problem), .line = line};
}

std::string excerpt_of(std::string_view text) {
    std::size_t length = 30;
    if (text.size() <= length) return std::string(text);
    while (length > 0 && continues_character(text[length])) --length;
    return std::string(text.substr(0, length)) + "...";
}

}  // namespace sudoku::formats
