#include "sudoku/text/steps.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lists.hpp"

namespace sudoku::text {
namespace {

using logic::Family;
using logic::Step;
using logic::Technique;

std::string single_reasoning(const Shape& shape, const Step& step) {
    const std::string cell = cell_list(shape, step.cells);
    const std::string digit = digit_list(step.digits);
    if (step.technique == Technique::naked_single)
        return fmt::format("Every digit but {} is ruled out for {}.", digit, cell);
    const std::string unit = unit_list(shape, step.units);
    if (step.technique == Technique::last_cell)
        return fmt::format("Only one cell of {} is empty, and only {} is missing.", unit, digit);
    return fmt::format("The digit {0} must go somewhere in {1}, and {2} is the only cell there that can take it.",
                       digit, unit, cell);
}

std::string intersection_reasoning(const Shape& shape, const Step& step) {
    std::string text = fmt::format(
        "In {0}, {1} fits only in {2}. Either way it is the {1} of {3} too, so the rest of {3} cannot have one.",
        unit_list(shape, step.units), digit_list(step.digits), cell_list(shape, step.cells, "or"),
        unit_name(shape, step.covers.front()));
    if (step.placements.empty()) return text;
    return text + fmt::format(" That leaves one place for it in {}.", unit_name(shape, step.covers.back()));
}

std::string hidden_subset_reasoning(const Shape& shape, const Step& step) {
    std::string text =
        fmt::format("In {}, the digits {} fit only in {}, so those cells have no room for any other digit.",
                    unit_list(shape, step.units), digit_list(step.digits), cell_list(shape, step.cells));
    if (step.placements.empty()) return text;
    return text + fmt::format(" That leaves one place there for {}.", symbol_of(step.placements.front().digit));
}

std::string strong_links_reasoning(const Shape& shape, const Step& step) {
    const auto group = [&](std::size_t index) { return cell_list(shape, step.groups[index], "or"); };
    const std::string digit = digit_list(step.digits);
    std::string text = fmt::format("If the {} of {} is not in {}, it is in {}.", digit, unit_name(shape, step.units[0]),
                                   group(0), group(1));
    for (std::size_t i = 1; i < step.units.size(); ++i) {
        text += fmt::format(" Then {} has its {}, so that of {} is not in {} but in {}.",
                            unit_name(shape, step.covers[i - 1]), digit, unit_name(shape, step.units[i]), group(2 * i),
                            group(2 * i + 1));
    }
    return text + fmt::format(" Either way {} is in {}, and no cell that sees all of those can have it.", digit,
                              cell_list(shape, step.groups.front() | step.groups.back(), "or"));
}

std::string wing_reasoning(const Shape& shape, const Step& step) {
    const std::string body = cell_list(shape, step.groups[0]);
    const std::string tip = cell_list(shape, step.groups[1]);
    const std::string text = fmt::format("In {}, {} have only the digits {} between them: one more digit than cells. ",
                                         unit_list(shape, step.units), body, digit_list(step.digits));
    if (!step.key_digits.single()) {
        return text + fmt::format(
                          "The cell {} is {}, and takes that digit away from them, so they need all the others. Each "
                          "of the digits is therefore in one of these cells.",
                          tip, digit_list(step.key_digits, "or"));
    }
    return text + fmt::format(
                      "The cell {0} is {1} or {2}. If it is {1}, they lose the {1} and need all the other digits, {2} "
                      "among them. Either way one of these cells is {2}.",
                      tip, digit_list(step.key_digits), symbol_of(step.eliminations.front().digit));
}

std::string uniqueness_reasoning(const Shape& shape, const Step& step) {
    const std::string odd = cell_list(shape, step.groups[0], "or");
    const std::string text =
        step.technique == Technique::bug
            ? fmt::format(
                  "But for extra candidates in {}, every open cell would have two candidates and every digit two "
                  "places, and the puzzle could not have just one solution. ",
                  cell_list(shape, step.groups[0]))
            : fmt::format("If {} held only {}, the two digits could swap and the puzzle would have two solutions. ",
                          cell_list(shape, step.cells), digit_list(step.digits));
    if (step.escape == logic::Escape::subset) {
        return text + fmt::format("So {} takes one of its extra candidates. Together with {}, that uses up {} in {}.",
                                  odd, cell_list(shape, step.groups[1]), digit_list(step.key_digits),
                                  unit_list(shape, step.units));
    }
    if (step.escape == logic::Escape::locked_digit) {
        return text + fmt::format("The {} of {} is in {}, and the other of the two must take an extra candidate.",
                                  digit_list(step.key_digits), unit_list(shape, step.units), odd);
    }
    return text + fmt::format("The only way out is for {} to be {}.", odd, digit_list(step.key_digits, "or"));
}

std::string reasoning(const Shape& shape, const Step& step) {
    switch (logic::info(step.technique).family) {
        case Family::single: return single_reasoning(shape, step);
        case Family::intersection: return intersection_reasoning(shape, step);
        case Family::naked_subset:
            return fmt::format("In {}, {} have only the digits {} between them, so they use all of those up.",
                               unit_list(shape, step.units), cell_list(shape, step.cells), digit_list(step.digits));
        case Family::hidden_subset: return hidden_subset_reasoning(shape, step);
        case Family::fish:
            return fmt::format(
                "In {0}, {1} fits only in {2}. That gives each of those its {1}, so they cannot have one anywhere "
                "else.",
                unit_list(shape, step.units), digit_list(step.digits), unit_list(shape, step.covers));
        case Family::strong_links: return strong_links_reasoning(shape, step);
        case Family::wing: return wing_reasoning(shape, step);
        case Family::unique_loop:
        case Family::bug: return uniqueness_reasoning(shape, step);
        case Family::aligned_exclusion:
            return fmt::format(
                       "Try the digits of {} together. With {} in {}, every choice repeats a digit among cells that "
                       "see each other, or leaves no candidate for {}.",
                       cell_list(shape, step.cells), symbol_of(step.eliminations.front().digit),
                       cell_name(shape, step.eliminations.front().cell), cell_list(shape, step.groups[1], "or")) +
                   (step.eliminations.size() > 1 ? " The same goes for the other digits struck out here." : "");
        case Family::chain:
        case Family::forcing_chains: return chain_reasoning(shape, step);
    }
    return {};
}

}  // namespace

std::string conclusion(const Shape& shape, const Step& step) {
    if (!step.placements.empty()) {
        return listed(step.placements, [&](Candidate each) {
            return fmt::format("{} is {}", cell_name(shape, each.cell), symbol_of(each.digit));
        });
    }
    std::array<DigitSet, max_cells> lost{};
    CellSet losers;
    for (const auto [cell, digit] : step.eliminations) {
        lost[cell].insert(digit);
        losers.insert(cell);
    }
    std::string text;
    while (!losers.empty()) {
        const DigitSet digits = lost[losers.front()];
        CellSet alike;
        for (const Cell cell : losers) {
            if (lost[cell] == digits) alike.insert(cell);
        }
        losers -= alike;
        text += fmt::format("{}{} cannot be {}", text.empty() ? "" : "; ", cell_list(shape, alike),
                            digit_list(digits, "or"));
    }
    return text;
}

std::string describe(const Shape& shape, const Step& step) {
    return fmt::format("{} So {}.", reasoning(shape, step), conclusion(shape, step));
}

std::string where_to_look(const Shape& shape, const Step& step) {
    const Family family = logic::info(step.technique).family;
    if (step.technique == Technique::naked_single)
        return fmt::format("Look at which digits {} can still take.", cell_list(shape, step.cells));
    if (family == Family::fish || family == Family::strong_links)
        return fmt::format("Look at where {} fits in {}.", digit_list(step.digits), unit_list(shape, step.units));
    if (!step.chains.empty())
        return fmt::format("Follow what hangs on {}.", cell_name(shape, step.chains.front().front().candidate.cell));
    if (family <= Family::hidden_subset) return fmt::format("Look at {}.", unit_list(shape, step.units));
    return fmt::format("Look at the candidates of {}.", cell_list(shape, step.cells));
}

}  // namespace sudoku::text
