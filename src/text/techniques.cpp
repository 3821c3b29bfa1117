#include "sudoku/text/techniques.hpp"

#include <array>

#include <fmt/core.h>

namespace sudoku::text {
namespace {

struct Lesson {
    std::string_view name;
    std::string_view idea;
};

// In the order of logic::Technique.
constexpr auto lessons = std::to_array<Lesson>({
    {"Last cell",
     "A row, column or subgrid has one empty cell left, so that cell takes the one digit that is missing."},
    {"Hidden single",
     "Every row, column and subgrid needs each digit once. If a digit fits in only one of its cells, it goes there, "
     "whatever else that cell could hold."},
    {"Direct pointing",
     "If all places for a digit in a subgrid lie on one line, the digit is barred from the rest of that line. That can "
     "leave it a single place in a neighbouring subgrid."},
    {"Direct claiming",
     "If all places for a digit in a line lie in one subgrid, the digit is barred from the rest of that subgrid. That "
     "can leave it a single place in a neighbouring line."},
    {"Direct hidden pair",
     "Two digits that fit only in the same two cells of a row, column or subgrid use those cells up. That can leave a "
     "third digit a single place."},
    {"Naked single", "A cell sees every digit but one in its row, column and subgrid together, so it takes that one."},
    {"Direct hidden triple",
     "Three digits that fit only in the same three cells of a row, column or subgrid use those cells up. That can "
     "leave a fourth digit a single place."},
    {"Pointing",
     "If all places for a digit in a subgrid lie on one line, that line gets its digit in this subgrid. Strike the "
     "digit from the rest of the line."},
    {"Claiming",
     "If all places for a digit in a line lie in one subgrid, that subgrid gets its digit on this line. Strike the "
     "digit from the rest of the subgrid."},
    {"Naked pair",
     "Two cells of a row, column or subgrid that have the same two candidates take one each. Strike both digits from "
     "its other cells."},
    {"X-wing",
     "If a digit fits only in the same two columns in each of two rows, those rows supply it to both columns. Strike "
     "it from the rest of the columns. Rows and columns can swap roles."},
    {"Hidden pair",
     "Two digits that fit only in the same two cells of a row, column or subgrid need both cells. Strike every other "
     "candidate from them."},
    {"Naked triple",
     "Three cells of a row, column or subgrid that have only three digits between them use those digits up. No cell "
     "needs to have all three."},
    {"Swordfish",
     "An X-wing of three lines: in three rows, a digit fits only in the same three columns. Strike it from the rest of "
     "those columns."},
    {"Hidden triple",
     "Three digits that fit only in the same three cells of a row, column or subgrid need all three. Strike every "
     "other candidate from them."},
    {"Skyscraper",
     "A digit with two places in a line forms a strong link: one of them holds it. Take two parallel links with one "
     "end each on a common line. Those ends cannot both hold the digit, so one of the far ends does, and a cell that "
     "sees both far ends cannot."},
    {"Two-string kite",
     "A digit has two places in a row and two in a column, and one of each lies in the same subgrid. Those cannot both "
     "hold it, so one of the far ends does, and a cell that sees both far ends cannot."},
    {"Turbot fish",
     "A digit has two places in a subgrid and two in a line, and one of each see each other. So one of the far ends "
     "holds it, and a cell that sees both far ends cannot."},
    {"Grouped strong links",
     "A skyscraper, kite or turbot fish in which an end is a group of cells on one line of a subgrid. The empty "
     "rectangle is the best-known form."},
    {"XY-wing",
     "A cell with candidates X and Y sees one cell with X and Z, and another with Y and Z. Whichever it takes, one of "
     "those two becomes Z. Strike Z from the cells that see both."},
    {"XYZ-wing",
     "Like an XY-wing, but the middle cell can be Z too. One of the three cells is Z, so strike Z from the cells that "
     "see all three."},
    {"Unique rectangle",
     "Four cells in two rows, two columns and two subgrids must not be left with the same two digits, because those "
     "could swap and the puzzle would have two solutions. So one of their extra candidates is true."},
    {"Unique loop",
     "A unique rectangle of six or more cells: a loop in which two digits could swap, were it not for a few extra "
     "candidates."},
    {"Naked quad",
     "Four cells of a row, column or subgrid that have only four digits between them use those digits up."},
    {"Jellyfish",
     "An X-wing of four lines: in four rows, a digit fits only in the same four columns. Strike it from the rest of "
     "those columns."},
    {"Hidden quad",
     "Four digits that fit only in the same four cells of a row, column or subgrid need all four. Strike every other "
     "candidate from them."},
    {"Three strong links",
     "Three strong links on one digit, end to end. If the first end does not hold the digit, the last one must, so a "
     "cell that sees both cannot."},
    {"WXYZ-wing",
     "Three cells of a row, column or subgrid share four digits, and a fourth cell has two of them, X and Z. If that "
     "cell is X, it takes X from the three, which must then include Z. Either way Z is among the four."},
    {"BUG",
     "If every open cell had two candidates and every digit two places in each row, column and subgrid, the puzzle "
     "could not have just one solution: a bivalue universal grave. So one of the few extra candidates is true."},
    {"Four strong links",
     "Four strong links on one digit, end to end. If the first end does not hold the digit, the last one must, so a "
     "cell that sees both cannot."},
    {"VWXYZ-wing", "A WXYZ-wing of five cells: four that share five digits, and one with two of those."},
    {"Aligned pair exclusion",
     "List the pairs of digits that two cells could take together, and drop each pair that would empty a cell which "
     "both see. A candidate that is in no remaining pair is false."},
    {"UVWXYZ-wing", "A WXYZ-wing of six cells: five that share six digits, and one with two of those."},
    {"X-cycle",
     "A chain on one digit whose two ends see each other. It closes into a ring in which every second candidate is "
     "true, one way round or the other."},
    {"Y-cycle",
     "A ring of cells with two candidates, each sharing a digit with the next. Each shared digit stands in one of its "
     "two cells, so the other cells that see both lose it."},
    {"X-chain",
     "On one digit: if it is not here it must be there, so not in the next place, and so on. One end of the chain is "
     "true, so a cell that sees both ends loses the digit."},
    {"Y-chain",
     "A chain of cells with two candidates, also called an XY-chain. If the first is not Z, each forces the next, "
     "until the last is Z. A cell that sees both ends loses Z."},
    {"Mixed cycle",
     "A mixed chain whose two ends clash. It closes into a ring in which every second candidate is true, one way round "
     "or the other."},
    {"Mixed chain",
     "A chain that is forced now by a cell with two candidates, now by a digit with two places. If its first candidate "
     "is false its last is true, so whatever clashes with both is false."},
    {"TUVWXYZ-wing", "A WXYZ-wing of seven cells: six that share seven digits, and one with two of those."},
    {"Aligned triple exclusion",
     "Aligned pair exclusion with three cells: drop each combination that would empty a cell which all three see."},
    {"Nishio",
     "Suppose that a digit stands in one cell, and follow only that digit. If a row, column or subgrid is left with no "
     "place for it, the supposition was wrong."},
    {"Cell forcing chains",
     "Follow a chain from each candidate of one cell. One of them is true, so whatever all the chains agree on is "
     "certain."},
    {"Region forcing chains",
     "Follow a chain from each place of a digit in one row, column or subgrid. One of them is true, so whatever all "
     "the chains agree on is certain."},
    {"Dynamic forcing chains",
     "Forcing chains that remember: a candidate ruled out on the way stays out, so later links can rest on several "
     "earlier ones. They end in a contradiction, or agree on a conclusion."},
});
static_assert(lessons.size() == static_cast<std::size_t>(logic::Technique::dynamic_forcing_chains) + 1);

}  // namespace

std::string_view technique_name(logic::Technique technique) {
    return lessons[static_cast<std::size_t>(technique)].name;
}

std::string_view technique_lesson(logic::Technique technique) {
    return lessons[static_cast<std::size_t>(technique)].idea;
}

std::string rating_number(logic::Rating rating) {
    return fmt::format("{}.{}", rating / 10, rating % 10);
}

std::string_view level_name(int stars) {
    constexpr std::array<std::string_view, logic::max_stars> names = {"easy", "standard", "hard", "expert", "extreme"};
    return names.at(static_cast<std::size_t>(stars - 1));
}

std::string starred_level(int stars) {
    std::string text;
    for (int star = 0; star < stars; ++star) text += "★";
    return text.append(" ").append(level_name(stars));
}

std::string stars_phrase(int stars) {
    return fmt::format("{} star{} ({})", stars, stars == 1 ? "" : "s", level_name(stars));
}

std::string describe(const logic::Assessment& assessment) {
    const std::string rating = rating_number(assessment.rating) + ": " + stars_phrase(assessment.stars());
    if (assessment.end == logic::Assessment::End::beyond_techniques)
        return "The next step is beyond the techniques known here. Rated at least " + rating + '.';
    if (assessment.end == logic::Assessment::End::out_of_work)
        return "The next step is beyond the work allowed. Rated at least " + rating + '.';
    if (!assessment.hardest) return "The grid is already complete.";
    return fmt::format("Rated {}. Hardest technique: {}.", rating, technique_name(*assessment.hardest));
}

}  // namespace sudoku::text
