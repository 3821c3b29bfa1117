#pragma once

#include <functional>
#include <string>
#include <vector>

#include "sudoku/formats/system/file_reader.hpp"
#include "sudoku/formats/wording.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "support/puzzles.hpp"

namespace sudoku::test {

using Lines = std::vector<std::string>;

/// Each entry as its puzzle text, or as `LINE: problem`.
inline Lines summarise(const std::vector<formats::Entry>& entries) {
    Lines lines;
    for (const formats::Entry& entry : entries) {
        lines.push_back(entry.problem
                            ? std::to_string(entry.line) + ": " + formats::describe(Catalog::english(), *entry.problem)
                            : to_text(entry.puzzle));
    }
    return lines;
}

inline Lines read(std::string_view bytes) {
    return summarise(formats::read_file_content(bytes));
}

/// A second 9x9 puzzle.
inline const std::string empty_first_row =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

inline std::string replaced(std::string text, std::string_view part, std::string_view by) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += by.size())
        text.replace(at, part.size(), by);
    return text;
}

/// How to type a grid. `{}` in `row` stands for the cells, and `#` for the row's number.
struct Style {
    std::string blank = ".";
    std::string between{};
    std::string row = "{}\n";
    std::string cell = "{}";
};

inline std::string typed(const std::string& puzzle, const Style& style) {
    const auto size = static_cast<std::size_t>(grid(puzzle).size());
    const auto fill = [](std::string pattern, const std::string& text) {
        return pattern.replace(pattern.find("{}"), 2, text);
    };
    std::string text;
    for (std::size_t row = 0; row < size; ++row) {
        std::string cells;
        for (const char& symbol : puzzle.substr(row * size, size))
            cells += style.between + fill(style.cell, symbol == '.' ? style.blank : std::string(1, symbol));
        std::string line = fill(style.row, cells.substr(style.between.size()));
        if (style.row.find('#') != std::string::npos) line.replace(line.find('#'), 1, std::to_string(row + 1));
        text += line;
    }
    return text;
}

}  // namespace sudoku::test
