#include <gtest/gtest.h>

#include "reading.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::test {
namespace {

TEST(Layouts, EverySeparatorAndBlankAtEverySize) {
    std::mt19937 random(2);
    Lines puzzles = {w, small, empty_first_row};
    for (const int size : sizes)
        puzzles.push_back(to_text(with_blanks(patterned_solution(*Ruleset::of_size(size)), 50, random)));
    const std::vector<Style> styles = {{"0", " "},
                                       {".", ""},
                                       {"-", " "},
                                       {"_", " "},
                                       {"*", ""},
                                       {"x", " "},
                                       {"·", "\u00A0"},
                                       {"0", ","},
                                       {"", ","},
                                       {"", ";"},
                                       {"", "\t"},
                                       {"0", ", ", "  {},\n"},
                                       {"", ",", "{}\n", "\"{}\""},
                                       {"0", "|"},
                                       {" ", " | ", "| {} |\n"},
                                       {" ", " │ ", "║ {} ║\n"},
                                       {"0", " ", "{}\n\n"},
                                       {"0", " ", "{} "},
                                       {"0", ",", "{}  // row #\n"},
                                       {"0", " ", "Row #: {}\n"},
                                       {"0", " & ", "{} \\\\\n"},
                                       {"0", ", ", "    [{}],\n"},
                                       {"0", ",", "{{}},"},
                                       {"None", ", ", "({}),\n"},
                                       {".", ",", "[{}],", "'{}'"},
                                       {".", "", "  \"{}\",\n"},
                                       {"0", ", ", "new int[]{{}},\n"},
                                       {"0", "\n"}};
    for (const std::string& puzzle : puzzles) {
        for (const Style& style : styles) EXPECT_EQ(read(typed(puzzle, style)), Lines{puzzle}) << typed(puzzle, style);
    }
}

TEST(Layouts, TitlesAndFootersAreNotCells) {
    for (const char* title : {"Sudoku 12\n", "2026-12-25\n", "No. 7\n\n", "9\n", "9x9\n", "Судоку №5\n",
                              "Caf\xE9 puzzle\n", "=== Puzzle 1 ===\n", "Daily puzzle,,,,,,,,\n,,,,,,,,\n", "sep=,\n",
                              "```\n", "Source: https://example.org/a?b=1\n", "HARD\n"}) {
        for (const std::string& body : {typed(w, {"0", " "}), typed(w, {"", ","}), w + '\n'}) {
            EXPECT_EQ(read(title + body), Lines{w}) << title << body;
            EXPECT_EQ(read(title + body + title + body + "Difficulty: 3\n"), Lines(2, w)) << title << body;
        }
    }
}

TEST(Layouts, SpreadsheetMarginsAndLabels) {
    for (const std::string& text :
         {",,,,,,,,,\n" + typed(w, {"", ",", ",{}\n"}), typed(w, {"", ",", "{},,\n"}) + ",,,,,,,,,,\n",
          typed(w, {"", "\t"}) + "\t\t\t\t\t\t\t\t\n", "A,B,C,D,E,F,G,H,I\n" + typed(w, {"", ","}),
          ",1,2,3,4,5,6,7,8,9\n" + typed(w, {"", ",", "#,{}\n"}),
          "   1 2 3 4 5 6 7 8 9\n" + typed(w, {".", " ", "#| {}\n"}), typed(w, {"0", ",", "{}\n", "{}.0"}),
          typed(w, {" ", " "}), "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + typed(w, {" ", " | ", "| {} |\n"})}) {
        EXPECT_EQ(read(text), Lines{w}) << text;
    }
}

TEST(Layouts, TabsCutByAnEditorComeBackWithANote) {
    std::string text = typed(w, {"", "\t"});
    for (std::size_t at = 0; (at = text.find("\t\n")) != std::string::npos;) text.erase(at, 1);
    EXPECT_EQ(read(text), Lines{w});
    EXPECT_EQ(formats::read_file_content(text).front().note, formats::Note::short_rows_padded);
}

TEST(Layouts, SourceCodeAndJson) {
    const std::string rows = typed(w, {"0", ",", "[{}],"});
    for (const std::string& text :
         {"int grid[9][9] = {\n" + typed(w, {"0", ", ", "  {{}},\n"}) + "};\n", "board = np.array([" + rows + "])",
          "puzzle = \"" + w + "\";",
          R"({"id": 7, "puzzle": [)" + rows + R"(], "solution": [)" + typed(w_solution, {"0", ",", "[{}],"}) + "]}",
          R"({"solution":")" + w_solution + R"(","puzzle":")" + w + "\"}", w.substr(0, 72) + '\n' + w.substr(72),
          typed(w, {}) + "Solution:\n" + typed(w_solution, {})}) {
        EXPECT_EQ(read(text), Lines{w}) << text;
    }
    EXPECT_EQ(read("[\"" + w + "\", \"" + empty_first_row + "\"]"), (Lines{w, empty_first_row}));
}

TEST(Layouts, SixteenCellsALineAreSmallPuzzlesOrOneLargeGrid) {
    std::string sixteen_small;
    for (int i = 0; i < 16; ++i) sixteen_small += small + '\n';
    EXPECT_EQ(read(sixteen_small), Lines(16, small));
    const std::string sparse = "1" + std::string(255, '.');
    EXPECT_EQ(read(typed(sparse, {})), Lines{sparse});
    EXPECT_EQ(read(small + '\n' + w + '\n' + small + " 1.2\n" + typed(w, {})), (Lines{small, w, small, w}));
}

}  // namespace
}  // namespace sudoku::test
