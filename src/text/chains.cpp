#include <fmt/core.h>

#include "lists.hpp"

namespace sudoku::text {
namespace {

using logic::Chain;
using logic::Link;

std::string claim(const Shape& shape, const Link& link) {
    return fmt::format("{} is {}{}", cell_name(shape, link.candidate.cell), link.holds ? "" : "not ",
                       symbol_of(link.candidate.digit));
}

/// Why a link holds. A false one needs no words if it follows from the link just before it.
std::string because(const Shape& shape, const Chain& chain, int index) {
    const Link& link = chain[index];
    if (link.holds)
        return link.unit ? fmt::format(" (the last place for it in {})", unit_name(shape, *link.unit))
                         : " (its last candidate)";
    if (link.causes.front() == index - 1) return {};
    return fmt::format(" (as {})", claim(shape, chain[link.causes.front()]));
}

std::string told(const Shape& shape, const Chain& chain) {
    if (chain.size() == 1) return fmt::format("It may be that {}.", claim(shape, chain.front()));
    std::string text = "If " + claim(shape, chain.front());
    for (int i = 1; i < std::ssize(chain); ++i) {
        const char* const joint = chain[i].holds ? ", so " : "; then ";
        text += fmt::format("{}{}{}", i == 1 ? ", then " : joint, claim(shape, chain[i]), because(shape, chain, i));
    }
    return text += '.';
}

}  // namespace

std::string chain_reasoning(const Shape& shape, const logic::Step& step) {
    using logic::Technique;
    const Chain& first = step.chains.front();
    std::string text;
    for (const Chain& chain : step.chains) text += told(shape, chain) + ' ';

    if (step.chains.size() > 1) {
        const Candidate start = first.front().candidate;
        const std::string choice = step.units.empty()
                                       ? fmt::format("There is no other choice for {}", cell_name(shape, start.cell))
                                       : fmt::format("There is no other place for {} in {}", symbol_of(start.digit),
                                                     unit_list(shape, step.units));
        return text + choice + ", and every case ends the same.";
    }
    if (logic::info(step.technique).family == logic::Family::forcing_chains || !step.placements.empty()) {
        const Candidate torn = first.back().candidate;
        return text + fmt::format("But {} cannot both be {} and not be {}.", cell_name(shape, torn.cell),
                                  symbol_of(torn.digit), symbol_of(torn.digit));
    }
    if (step.technique == Technique::x_cycle || step.technique == Technique::y_cycle ||
        step.technique == Technique::mixed_cycle) {
        return text +
               "That agrees with the start and closes a ring. It holds either as told, or with every \"is\" and \"is "
               "not\" swapped, and what both ways rule out is false.";
    }
    return text + fmt::format("Either {} or {}, and what clashes with both is false.",
                              claim(shape, {first.front().candidate, true}), claim(shape, first.back()));
}

}  // namespace sudoku::text
