#include <gmock/gmock.h>

#include "reading.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::test {
namespace {

using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;

std::string boxed(const std::string& puzzle, const std::string& blank) {
    std::string text;
    for (std::size_t i = 0; i < puzzle.size(); ++i) {
        if (i % 27 == 0) text += "+-------+-------+-------+\n";
        if (i % 3 == 0) text += "| ";
        text += (puzzle[i] == '.' ? blank : puzzle.substr(i, 1)) + (i % 9 == 8 ? " |\n" : " ");
    }
    return text;
}

TEST(Progress, APlayersDigitsAreNoClues) {
    const std::string played = "53+4+6" + w.substr(4);
    for (const std::string& text :
         {played, played + ":216 417", "7," + played + ",hard", "53+4+67....\n" + typed(w, {}).substr(10)})
        EXPECT_EQ(read(text), Lines{w}) << text;
    EXPECT_EQ(read("53+4+67....\n6..195...\n.98+3..+56.\n" + typed(w, {}).substr(30)), Lines{w});
    // Between boxes and rows, a plus is a border.
    EXPECT_EQ(read("| 2 0+0 0 |\n| 1 0+4 0 |\n| 3 0+0 4 |\n| 0 0+2 3 |\n"), Lines{small});
    EXPECT_EQ(read("21+34\n34+12\n12+43\n4+321\n"), Lines{"2134341212434321"});
}

TEST(Progress, ASolutionAfterItsPuzzleIsNoPuzzle) {
    EXPECT_EQ(read(w + '\n' + w_solution + '\n' + empty_first_row + '\n' + w_solution),
              (Lines{w, empty_first_row, w_solution}));
    EXPECT_EQ(read(boxed(w, ".") + '\n' + boxed(w_solution, ".")), Lines{w});
    EXPECT_EQ(read(w_solution + '\n' + w_solution), Lines(2, w_solution));
    const Style spaced{"0", " ", "{} "};
    EXPECT_EQ(read("1," + typed(w, spaced) + ',' + typed(w_solution, spaced)), Lines{w});
    EXPECT_EQ(read("1.0," + replaced(w, ".", "0") + ".0," + w_solution + ".0"), Lines{w});
    EXPECT_EQ(read(w + ",5." + w_solution.substr(1) + "E+80"), Lines{w});
}

TEST(Progress, ForumMarkersStandOnCandidates) {
    for (const char* marked : {"a47", "49*", "3468-7", "47#", "(25)b", "47+1", "*#12"})
        EXPECT_EQ(read(boxed(w, marked)), Lines{w}) << marked;
}

TEST(Progress, SimpleSudokuGivesItsCluesOnce) {
    const std::string position = "534" + w.substr(3);
    const std::string clipboard = boxed(w, ".") + "\n\n" + boxed(position, ".") + "\n\n" + boxed(position, "129");
    EXPECT_EQ(read(clipboard + '\n' + boxed(empty_first_row, ".")), (Lines{w, empty_first_row}));
    EXPECT_EQ(read(boxed(w, ".") + '\n' + boxed(w, "129")), Lines{w});
    EXPECT_EQ(read(boxed(w, ".") + '\n' + boxed(position, ".")), (Lines{w, position}));
    EXPECT_EQ(read(boxed(w, ".") + "\nI024\nE03002\n"), Lines{w});
}

TEST(FreeForm, QuotationsAndOtherBlanks) {
    for (const std::string& text :
         {"Ann wrote:\n>\n" + typed(w, {".", " ", "> {}\n"}), typed(w, {"", ",", "> > {}\n"}),
          typed(w, {" ", "", ">> {}\n"}), typed(w, {"?", ""}), typed(w, {"?", ",", "{},\n"}), typed(w, {"?", "", "{}"}),
          typed(w, {"0", "", "{}."}), typed(w, {"0", ",", "{}\n", "{}.00E+00"}), "?????? ?5\n" + typed(w, {}),
          "x = array2d(1..9, 1..9, [\n" + typed(w, {"0", ",", "{},\n"}) + "]);"}) {
        EXPECT_EQ(read(text), Lines{w}) << text;
    }
    const std::string like_a_date = "2.65.1987" + std::string(72, '.');
    EXPECT_EQ(read(typed(like_a_date, {})), Lines{like_a_date});
    EXPECT_THAT(read("?" + w.substr(1)), ElementsAre(HasSubstr("\"?\" is not a digit")));
}

TEST(FreeForm, SpacesAsBlanksWithEmptyRowsAndColumns) {
    for (std::size_t column = 0; column < 9; ++column) {
        std::string puzzle = empty_first_row;
        for (std::size_t row = 0; row < 9; ++row) puzzle[row * 9 + column] = '.';
        for (const std::string& text : {typed(puzzle, {" ", ""}), typed(puzzle, {" ", " "}), boxed(puzzle, " ")})
            EXPECT_EQ(read(text + '\n' + text), Lines(2, puzzle)) << text;
    }
    EXPECT_THAT(read("Grid 1\n2  1\n1\n3\n\nGrid 2\n" + typed(w, {})), ElementsAre(HasSubstr("is not a puzzle"), w));
}

TEST(FreeForm, TotalsAreNotCells) {
    const std::string table = typed(w, {"", ","});
    for (const char* totals : {"30,18,8,13,33,17,2,21,24\n", "Total,30,18,8,13,33,17,2,21,24\n", "Sum,,,,,,,,159\n"})
        EXPECT_EQ(read(table + totals), Lines{w}) << totals;
    EXPECT_EQ(read("2 0 0 0 2\n1 0 4 0 5\n3 0 0 4 7\n0 0 2 3 5\n6 0 6 7 19\n"), Lines{small});
    EXPECT_EQ(read("2 0 0 0\n1 0 4 0\n3 0 0 4\n0 0 2 3\n6 0 6 7\n"), Lines{small});
    EXPECT_EQ(read("1," + w + ",30\n,-,-,-,-\n2," + w + ",30\nTotal," + w_solution + "0,60\n"), Lines(2, w));
    const std::string ends_in_sums = "......1" + std::string(23, '.') + "1.....";
    EXPECT_EQ(read(typed(ends_in_sums, {"0", ",", "{},\n"})), Lines{ends_in_sums});
    EXPECT_THAT(read(table + "1,2,3,4,5,6,7,8,8\n"), ElementsAre(HasSubstr("10 rows found")));
}

TEST(FreeForm, SizesAreToldApartOrRefused) {
    const std::string large = to_text(patterned_solution(*Ruleset::of_size(16)));
    EXPECT_EQ(read("16 16\n" + typed(large, {".", " "})), Lines{large});
    EXPECT_EQ(read("# one\n" + typed(w, {}) + "# two\n" + typed(large, {})), (Lines{w, large}));
    std::string larger;
    for (int row = 0; row < 25; ++row) larger += "25" + replaced(std::string(24, '0'), "0", " 0") + '\n';
    EXPECT_THAT(read(larger), ElementsAre("1: a 25×25 grid is not supported"));
    EXPECT_THAT(read("1" + std::string(624, '.')), ElementsAre("1: a 25×25 grid is not supported"));
}

TEST(FreeForm, TriplesAreNotCells) {
    for (const int first : {0, 1}) {
        // Twenty-seven clues are 81 numbers.
        const std::string puzzle = "...." + w.substr(4, 5) + '.' + w.substr(10);
        std::string text;
        for (int cell = 0; cell < 81; ++cell) {
            if (puzzle[cell] != '.')
                text += std::to_string(cell / 9 + first) + ' ' + std::to_string(cell % 9 + first) + ' ' + puzzle[cell] +
                        '\n';
        }
        EXPECT_EQ(read(text), Lines{puzzle});
        EXPECT_TRUE(read(replaced(std::string(160, '#'), "#", text + '\n')) == Lines(160, puzzle));
        EXPECT_EQ(formats::read_file_content(text).front().note, formats::Note::triples_assumed);
    }
    EXPECT_THAT(read("1 1 5\n1 2 3\n2 1 6\n5 5 1\n"), ElementsAre(HasSubstr("listed by row and column")));
    std::string three_a_line;
    for (std::size_t i = 0; i < 81; ++i) three_a_line += std::string{w_solution[i], i % 3 == 2 ? '\n' : ' '};
    EXPECT_EQ(read(three_a_line), Lines{w_solution});
}

TEST(FreeForm, ASpreadsheetsDamageIsNamed) {
    const std::string table = typed(w, {"", ","});
    EXPECT_THAT(read(replaced(table, ",9,8,", ",#N/A,8,")),
                ElementsAre("3: #N/A in row 3, column 2 is a spreadsheet's error, not a digit"));
    EXPECT_THAT(read("2 #N/A 0 0\n1 0 4 0\n3 0 0 4\n0 0 2 3"), ElementsAre(HasSubstr("#N/A in row 1, column 2")));
    EXPECT_THAT(read("#DIV/0!" + table.substr(1)), ElementsAre(HasSubstr("#DIV/0! in row 1, column 1")));
    EXPECT_THAT(read(replaced(table, ",7,9\n", ",7,#REF!\n")), ElementsAre(HasSubstr("#REF! in row 9, column 9")));
    EXPECT_THAT(read(replaced(table, ",9,8,", ",nine,8,")), ElementsAre(EndsWith("(row 3, column 2)")));
    EXPECT_THAT(read("1,#N/A," + w_solution), ElementsAre(HasSubstr("#N/A is a spreadsheet's error")));
    EXPECT_THAT(read("1,5.3007E+80,5.34679E+80"), ElementsAre(HasSubstr("rounded the puzzle to \"5.3007E+80\"")));
}

}  // namespace
}  // namespace sudoku::test
