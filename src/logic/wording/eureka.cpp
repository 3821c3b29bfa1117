// The forums' notation for chains: `=` joins two claims of which one is true, and `-` two of which one is false.
#include "logic/finders/finder.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/logic/wording.hpp"

namespace sudoku::logic {
namespace {

/// `r1c23` or `r12c3` where the cells share a line and its numbers are single digits; else `r1c2,r2c3`.
std::string short_names(const Layout& layout, const CellSet& cells) {
    constexpr int highest_numeral = 9;
    Places rows;
    Places columns;
    std::string names;
    for (const Cell cell : cells) {
        rows.insert(layout.row(cell));
        columns.insert(layout.column(cell));
        names.append(names.empty() ? "" : ",").append(cell_name(layout, cell));
    }
    if (layout.size() > highest_numeral || rows.size() * columns.size() != cells.size()) return names;
    names = "r";
    for (const int row : rows) names += symbol_of(row + 1);
    names += 'c';
    for (const int column : columns) names += symbol_of(column + 1);
    return names;
}

bool is_linear(const Chain& chain) {
    for (int i = 1; i < std::ssize(chain); ++i) {
        if (chain[i].causes != std::vector{i - 1} || chain[i].proof || chain[i].pattern) return false;
    }
    return true;
}

std::string chain_text(const Layout& layout, const Chain& chain) {
    std::string text;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        if (i > 0) text += chain[i].holds ? " = " : " - ";
        text.append(1, '(') += symbol_of(chain[i].digit);
        CellSet cells = chain[i].cells;
        // Two digits of one cell, or of one set, share their brackets.
        if (i + 1 < chain.size() && chain[i + 1].digit != chain[i].digit) {
            const Link& next = chain[i + 1];
            const bool set_follows = i + 2 < chain.size() && !chain[i + 2].set.empty();
            if (next.holds || !set_follows) {
                text.append(1, next.holds ? '=' : '-') += symbol_of(next.digit);
                cells |= next.set;
                ++i;
            }
        }
        text.append(1, ')').append(short_names(layout, cells));
    }
    return text;
}

/// Two links: the cells lose one digit, and so must hold the other.
void add_through_set(Chain& chain, const Layout& layout, const CellSet& cells, Digit lost, Digit forced) {
    add_barred(chain, layout, cells, lost);
    add_forced(chain, cells, forced);
    chain.back().set = cells;
}

/// From the tip, through the pivot if there is one to tell apart, to the rest of the body.
void add_wing_links(Chain& chain, const Layout& layout, const Wing& wing) {
    const auto& [struck, places] = wing.places.front();
    const Digit linked = wing.linked.front();
    add_through_set(chain, layout, {wing.tip}, struck, linked);
    if (!wing.pivot || places.contains(*wing.pivot)) return add_through_set(chain, layout, wing.body, linked, struck);
    const Digit other = (wing.digits - wing.linked - DigitSet{struck}).front();
    add_through_set(chain, layout, {*wing.pivot}, linked, other);
    add_through_set(chain, layout, wing.body & places, other, struck);
}

/// The step's proof, or its pattern as one.
std::optional<Proof> as_proof(const Layout& layout, const Step& step) {
    if (const auto* proof = std::get_if<Proof>(&step.evidence)) return *proof;
    Chain chain;
    if (const auto* path = std::get_if<StrongLinks>(&step.evidence)) {
        for (const StrongLinks::Link& link : path->links) {
            add_barred(chain, layout, link.from, path->digit);
            add_forced(chain, link.to, path->digit);
        }
    }
    const auto* wing = std::get_if<Wing>(&step.evidence);
    if (wing != nullptr && wing->linked.single()) add_wing_links(chain, layout, *wing);
    const auto* pair = std::get_if<SetPair>(&step.evidence);
    if (pair != nullptr && pair->linked.single() && pair->places.size() == 1) {
        const Digit struck = pair->places.front().first;
        add_through_set(chain, layout, pair->sets[0].cells, struck, pair->linked.front());
        add_through_set(chain, layout, pair->sets[1].cells, pair->linked.front(), struck);
    }
    return chain.empty() ? std::nullopt : std::optional(Proof{Proof::Kind::either_end, {chain}});
}

}  // namespace

std::string eureka(const Layout& layout, const Step& step) {
    const std::optional<Proof> proof = as_proof(layout, step);
    if (!proof || proof->kind == Proof::Kind::two_solutions || !std::ranges::all_of(proof->chains, is_linear))
        return {};
    const Chain& first = proof->chains.front();
    if (proof->kind == Proof::Kind::contradiction && first.front().candidate() != first.back().candidate()) return {};
    std::string text;
    for (const Chain& chain : proof->chains) text.append(text.empty() ? "" : " || ").append(chain_text(layout, chain));
    if (proof->kind == Proof::Kind::ring) text += " - loop";
    const char* joint = " => ";
    for (const Candidate each : step.placements)
        text.append(std::exchange(joint, ", ")).append(candidate_name(layout, each));
    for (const auto [cell, digit] : step.eliminations)
        text.append(std::exchange(joint, ", ")).append(cell_name(layout, cell)).append("<>") += symbol_of(digit);
    return text;
}

}  // namespace sudoku::logic
