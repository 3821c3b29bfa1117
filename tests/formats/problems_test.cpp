#include <gmock/gmock.h>

#include "reading.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Problems, AMissingCellIsCounted) {
    EXPECT_THAT(read(w.substr(0, 80)), ElementsAre("1: 80 cells found, 81 needed"));
    EXPECT_THAT(read("id,puzzle,solution\n1," + w.substr(1) + ',' + w_solution),
                ElementsAre("2: 80 cells found, 81 needed"));
    EXPECT_THAT(read("1,," + w_solution), ElementsAre("1: 0 cells found, 81 needed"));
    EXPECT_THAT(read("2 0 0 0\n1 0 4\n3 0 0 4\n0 0 2 3\n"), ElementsAre("2: 3 cells found in this row, 4 needed"));
    EXPECT_THAT(read("2 0 0 0\n1 0 4 0\n3 0 0 4\n"), ElementsAre(StartsWith("1: 3 rows found, 4 needed")));
}

TEST(Problems, AWrongSymbolIsNamedWithItsLine) {
    EXPECT_THAT(read("2 0 0 0\r\n\r\n1 0 4 0\r\n3 0 7 4\r\n0 0 2 3"),
                ElementsAre(StartsWith(R"(4: "7" is not a digit of a 4×4 grid)")));
    EXPECT_THAT(read("2 0 0 0\n1 0 4 12\n3 0 0 4\n0 0 2 3"), ElementsAre(StartsWith(R"(2: "12" is not)")));
    EXPECT_THAT(read("2 0 0 0\n1 0 4 -1\n3 0 z 4\n0 0 2 3"), ElementsAre(StartsWith(R"(3: "z" is not)")));
    EXPECT_THAT(read("\x1B" + w.substr(1)), ElementsAre(StartsWith(R"(1: "\x1B" is not)")));
}

TEST(Problems, ABadLineKeepsItsPlace) {
    for (const std::string& bad :
         {w.substr(1), w + '1', std::string("not a puzzle"), w.substr(0, 9), std::string("12"), "é" + w.substr(1)}) {
        EXPECT_THAT(read(w + '\n' + bad + '\n' + w + '\n'), ElementsAre(w, StartsWith("2: "), w)) << bad;
    }
    for (const std::string& bad : {small.substr(1), small + '1', "5" + small.substr(1), std::string("oops")}) {
        EXPECT_THAT(read(small + '\n' + bad + '\n' + small + '\n'), ElementsAre(small, StartsWith("2: "), small))
            << bad;
    }
}

TEST(Problems, AMissingRowIsNeverTakenFromTheNextGrid) {
    const std::string whole = typed(w, {});
    EXPECT_THAT(read(whole.substr(10) + '\n' + whole), ElementsAre(StartsWith("1: 8 rows found"), w));
    EXPECT_THAT(read("Grid 1\n" + whole.substr(10) + "Grid 2\n" + whole),
                ElementsAre(StartsWith("2: 8 rows found"), w));
    EXPECT_THAT(read(whole.substr(10) + whole), ElementsAre(StartsWith("1: 17 rows found")));
    EXPECT_THAT(read(whole.substr(1) + whole), ElementsAre(StartsWith("1: 8 cells found in this row"), w));
}

TEST(Problems, LosingOrDoublingACellNeverGivesAnotherPuzzle) {
    for (const Style& style :
         {Style{}, Style{"0", " "}, Style{"0", ","}, Style{"0", ",", "[{}],"}, Style{".", "", "{}"}}) {
        const std::string text = typed(w, style);
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (!digit_of(text[at])) continue;
            for (const std::string& slip :
                 {std::string(text).erase(at, 1), std::string(text).insert(at, 1, text[at])}) {
                for (const std::string& found : read(slip)) {
                    // An emptied spreadsheet field is a blank by any reading.
                    const bool emptied_field = style.between == "," && slip.size() < text.size();
                    EXPECT_TRUE(found == w || !parse_grid(found) || emptied_field) << slip;
                }
            }
        }
    }
}

TEST(Problems, AmbiguityIsSaid) {
    const std::string margins = ",,,,,,,,\n" + typed(w, {"", ","}).substr(12) + ",,,,,,,,\n";
    EXPECT_THAT(read(margins), ElementsAre(HasSubstr("unclear which empty ones")));
    EXPECT_THAT(read("0G" + std::string(254, '.')), ElementsAre(HasSubstr("alphabet is ambiguous")));
    EXPECT_EQ(formats::read_file_content("1F" + std::string(254, '.')).front().note, formats::Note::alphabet_assumed);
}

TEST(Problems, WhatIsNoPuzzleAtAll) {
    EXPECT_THAT(read(""), ElementsAre("0: no puzzle found"));
    EXPECT_THAT(read("Dear diary\n"), ElementsAre("0: no puzzle found"));
    EXPECT_THAT(read("PK\x03\x04zipped"), ElementsAre(HasSubstr("not a text file")));
    EXPECT_THAT(read("3x3x:a1"), ElementsAre(HasSubstr("81 needed")));
    EXPECT_THAT(read("https://example.org/?bd=S9B05z"), ElementsAre(HasSubstr("link is damaged")));
    EXPECT_THAT(read("<opensudoku>\n<game data=\"" + w + "\"/>\n<game"),
                ::testing::Contains(HasSubstr("XML is damaged")));
    EXPECT_THAT(read(std::string(formats::max_line_bytes + 1, '1') + '\n' + w),
                ElementsAre("1: the line is longer than 1 MiB", w));
}

}  // namespace
}  // namespace sudoku::test
