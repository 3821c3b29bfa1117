#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "sudoku/core/primitives.hpp"
#include "sudoku/logic/rating.hpp"

namespace sudoku::logic {

class Findings;
class Position;
struct Technique;

/// Looks for `technique`, and for those of the rows below it that have no finder of their own.
using Finder = void(const Position& position, const Technique& technique, Findings& findings);
inline constexpr Finder* with_the_row_above = nullptr;

enum class Needs {
    nothing,
    one_solution,  ///< It is sound, or worth its cost, only in a puzzle known to have just one.
    wide_boxes,    ///< With three boxes in a line or fewer, an easier technique gives the same.
    variant,       ///< In a classic grid, pointing and claiming give the same.
    regions,       ///< Irregular ones.
    implied_houses,
    sums,
    pairs,
};

enum class Use {
    both_scales,
    newer_scale,  ///< Sudoku Explainer 1.2.1 lacks it.
    hints,        ///< No scale has it, so no puzzle is rated by it.
};

/// A row of the registry. Its address is its identity.
struct Technique {
    std::string_view id;  ///< Its name in flags, links and JSON.
    Rating lowest;
    Rating highest;
    Finder* find;
    int size = 0;           ///< How many cells, lines or links its finder looks for.
    int smallest_grid = 0;  ///< In a smaller one, what is left over always makes an easier pattern.
    Needs needs = Needs::nothing;
    Use use = Use::both_scales;

    /// False if it needs a primitive that these rules lack.
    constexpr bool exists_under(PrimitiveKinds rules) const {
        switch (needs) {
            case Needs::variant: return rules != PrimitiveKinds();
            case Needs::regions: return rules.regions;
            case Needs::implied_houses: return rules.implied_houses;
            case Needs::sums: return rules.sums;
            case Needs::pairs: return rules.pairs;
            default: return true;
        }
    }
};

Finder find_last_cell, find_hidden_single, find_naked_single, find_pointing, find_claiming, find_direct_pointing,
    find_direct_claiming, find_naked_subset, find_hidden_subset, find_direct_hidden_subset, find_fish,
    find_strong_links, find_wing, find_unique_loop, find_bug, find_aligned_exclusion, find_chain, find_nishio,
    find_static_forcing_chains, find_dynamic_forcing_chains;
Finder find_dynamic_plus_chains, find_nested_chains, find_finned_fish, find_empty_rectangle, find_remote_pairs,
    find_w_wing, find_simple_colouring, find_multi_colouring, find_incomplete_rectangle, find_hidden_rectangle,
    find_avoidable_rectangle, find_sue_de_coq, find_set_pair, find_grouped_chain, find_set_chain, find_death_blossom,
    find_chain_with_sets;
Finder find_common_sight, find_leftovers, find_hidden_window, find_cage_last_cell, find_cage_one_set,
    find_cage_combinations, find_cage_pointing, find_cage_claiming, find_cage_conflict, find_house_sums,
    find_linked_cells;

/// Every technique, in the order in which they are tried. src/logic/lessons.cpp has the words of each.
inline constexpr auto techniques = std::to_array<Technique>({
    {"last-cell", 10, 10, find_last_cell},
    {"cage-last-cell", 11, 11, find_cage_last_cell, 0, 0, Needs::sums},
    {"hidden-single", 12, 15, find_hidden_single},
    {"cage-one-set", 16, 16, find_cage_one_set, 0, 0, Needs::sums},
    {"linked-cells", 16, 16, find_linked_cells, 0, 0, Needs::pairs},
    {"direct-pointing", 17, 17, find_direct_pointing},
    {"direct-claiming", 19, 19, find_direct_claiming, 0, 0, Needs::wide_boxes},
    {"direct-hidden-pair", 20, 20, find_direct_hidden_subset, 2},
    {"naked-single", 23, 23, find_naked_single},
    {"cage-combinations", 24, 24, find_cage_combinations, 0, 0, Needs::sums},
    {"rule-of-45", 24, 24, find_house_sums, 1, 0, Needs::sums},
    {"direct-hidden-triple", 25, 25, find_direct_hidden_subset, 3},
    {"pointing", 26, 29, find_pointing},
    {"cage-pointing", 27, 27, find_cage_pointing, 0, 0, Needs::sums},
    {"claiming", 28, 29, find_claiming},
    {"common-sight", 29, 29, find_common_sight, 0, 0, Needs::variant},
    {"hidden-window", 29, 29, find_hidden_window, 0, 0, Needs::implied_houses},
    {"cage-claiming", 29, 29, find_cage_claiming, 0, 0, Needs::sums},
    {"naked-pair", 30, 30, find_naked_subset, 2},
    {"leftovers", 31, 31, find_leftovers, 0, 0, Needs::regions},
    {"rule-of-45-houses", 31, 31, find_house_sums, 5, 0, Needs::sums},
    {"x-wing", 32, 32, find_fish, 2},
    {"hidden-pair", 34, 34, find_hidden_subset, 2},
    {"rule-of-45-cells", 35, 35, find_house_sums, 1, 0, Needs::sums},
    {"naked-triple", 36, 36, find_naked_subset, 3},
    {"swordfish", 38, 38, find_fish, 3},
    {"hidden-triple", 40, 40, find_hidden_subset, 3, 8},
    {"cage-conflict", 40, 40, find_cage_conflict, 0, 0, Needs::sums},
    {"rule-of-45-areas", 40, 40, find_house_sums, 5, 0, Needs::sums},
    {"skyscraper", 40, 40, find_strong_links, 2, 0, Needs::nothing, Use::newer_scale},
    {"two-string-kite", 41, 41, with_the_row_above, 2},
    {"turbot-fish", 41, 42, with_the_row_above, 2},
    {"grouped-strong-links", 43, 43, with_the_row_above, 2},
    {"xy-wing", 42, 42, find_wing, 3},
    {"xyz-wing", 44, 44, with_the_row_above, 3},
    {"unique-rectangle", 45, 52, find_unique_loop, 0, 0, Needs::one_solution},
    {"unique-loop", 46, 57, with_the_row_above, 0, 0, Needs::one_solution},
    {"naked-quad", 50, 50, find_naked_subset, 4, 8},
    {"jellyfish", 52, 52, find_fish, 4, 8},
    {"hidden-quad", 54, 54, find_hidden_subset, 4, 9},
    {"three-strong-links", 54, 57, find_strong_links, 3, 0, Needs::nothing, Use::newer_scale},
    {"wxyz-wing", 55, 56, find_wing, 4, 0, Needs::nothing, Use::newer_scale},
    {"bug", 56, 64, find_bug, 0, 0, Needs::one_solution},
    {"four-strong-links", 58, 61, find_strong_links, 4, 0, Needs::nothing, Use::newer_scale},
    {"vwxyz-wing", 62, 64, find_wing, 5, 0, Needs::nothing, Use::newer_scale},
    {"aligned-pair-exclusion", 62, 62, find_aligned_exclusion, 2},
    {"rule-of-45-difference", 65, 65, find_house_sums, 5, 0, Needs::sums},
    {"uvwxyz-wing", 66, 66, find_wing, 6, 0, Needs::nothing, Use::newer_scale},
    {"x-cycle", 65, 75, find_chain},
    {"y-cycle", 65, 80, with_the_row_above},
    {"x-chain", 66, 76, with_the_row_above},
    {"y-chain", 70, 85, with_the_row_above},
    {"mixed-cycle", 70, 85, with_the_row_above},
    {"mixed-chain", 70, 85, with_the_row_above},
    {"tuvwxyz-wing", 75, 75, find_wing, 7, 8, Needs::nothing, Use::newer_scale},
    {"aligned-triple-exclusion", 75, 75, find_aligned_exclusion, 3},
    {"nishio", 75, 90, find_nishio},
    {"cell-forcing-chains", 80, 100, find_static_forcing_chains},
    {"region-forcing-chains", 80, 100, with_the_row_above},
    {"dynamic-forcing-chains", 85, 105, find_dynamic_forcing_chains},
    {"dynamic-plus-chains", 90, 110, find_dynamic_plus_chains, 0, 9, Needs::one_solution},
    {"nested-chains", 95, 135, find_nested_chains, 0, 9, Needs::one_solution},
    {"finned-x-wing", 42, 42, find_finned_fish, 2, 0, Needs::nothing, Use::hints},
    {"sashimi-x-wing", 43, 43, with_the_row_above, 2, 0, Needs::nothing, Use::hints},
    {"empty-rectangle", 43, 43, find_empty_rectangle, 2, 0, Needs::nothing, Use::hints},
    {"remote-pairs", 44, 44, find_remote_pairs, 0, 0, Needs::nothing, Use::hints},
    {"w-wing", 44, 44, find_w_wing, 0, 0, Needs::nothing, Use::hints},
    {"incomplete-rectangle", 46, 53, find_incomplete_rectangle, 0, 0, Needs::one_solution, Use::hints},
    {"avoidable-rectangle", 47, 54, find_avoidable_rectangle, 0, 0, Needs::one_solution, Use::hints},
    {"hidden-rectangle", 48, 48, find_hidden_rectangle, 0, 0, Needs::one_solution, Use::hints},
    {"simple-colouring", 50, 50, find_simple_colouring, 0, 0, Needs::nothing, Use::hints},
    {"finned-swordfish", 52, 52, find_finned_fish, 3, 0, Needs::nothing, Use::hints},
    {"sashimi-swordfish", 53, 53, with_the_row_above, 3, 0, Needs::nothing, Use::hints},
    {"multi-colouring", 54, 54, find_multi_colouring, 0, 0, Needs::nothing, Use::hints},
    {"finned-jellyfish", 58, 58, find_finned_fish, 4, 0, Needs::nothing, Use::hints},
    {"sashimi-jellyfish", 59, 59, with_the_row_above, 4, 0, Needs::nothing, Use::hints},
    {"sue-de-coq", 60, 60, find_sue_de_coq, 0, 0, Needs::nothing, Use::hints},
    {"als-xz", 64, 64, find_set_pair, 0, 0, Needs::nothing, Use::hints},
    {"grouped-chain", 73, 79, find_grouped_chain, 0, 0, Needs::nothing, Use::hints},
    {"als-xy-wing", 75, 75, find_set_chain, 3, 0, Needs::nothing, Use::hints},
    {"als-chain", 76, 82, find_set_chain, 0, 0, Needs::nothing, Use::hints},
    {"death-blossom", 78, 78, find_death_blossom, 0, 0, Needs::nothing, Use::hints},
    {"chain-with-sets", 79, 85, find_chain_with_sets, 0, 0, Needs::nothing, Use::hints},
});

/// Those that can be a puzzle's hardest: all before the ones for hints.
inline constexpr std::span<const Technique> rated_techniques(techniques.begin(),
                                                             std::ranges::find(techniques, Use::hints,
                                                                               &Technique::use));

/// Their ids, which are the ones that an order for a puzzle can name.
inline constexpr auto technique_ids = [] {
    std::array<std::string_view, rated_techniques.size()> ids;
    std::ranges::transform(rated_techniques, ids.begin(), &Technique::id);
    return ids;
}();

/// Null for an unknown id.
constexpr const Technique* technique_with_id(std::string_view id) {
    const auto* found = std::ranges::find(techniques, id, &Technique::id);
    return found == techniques.end() ? nullptr : found;
}

/// An unknown id does not compile.
consteval const Technique& named(std::string_view id) {
    return techniques.at(technique_with_id(id) - techniques.data());
}

}  // namespace sudoku::logic
