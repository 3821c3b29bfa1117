#include "sudoku/logic/technique.hpp"

#include <algorithm>

namespace sudoku::logic {
namespace {

constexpr auto technique_table = std::to_array<TechniqueInfo>({
    {Technique::last_cell, "last-cell", Family::single, 10, 10},
    {Technique::hidden_single, "hidden-single", Family::single, 12, 15},
    {Technique::direct_pointing, "direct-pointing", Family::intersection, 17, 17},
    {Technique::direct_claiming, "direct-claiming", Family::intersection, 19, 19},
    {Technique::direct_hidden_pair, "direct-hidden-pair", Family::hidden_subset, 20, 20, 2},
    {Technique::naked_single, "naked-single", Family::single, 23, 23},
    {Technique::direct_hidden_triple, "direct-hidden-triple", Family::hidden_subset, 25, 25, 3},
    {Technique::pointing, "pointing", Family::intersection, 26, 26},
    {Technique::claiming, "claiming", Family::intersection, 28, 28},
    {Technique::naked_pair, "naked-pair", Family::naked_subset, 30, 30, 2},
    {Technique::x_wing, "x-wing", Family::fish, 32, 32, 2},
    {Technique::hidden_pair, "hidden-pair", Family::hidden_subset, 34, 34, 2},
    {Technique::naked_triple, "naked-triple", Family::naked_subset, 36, 36, 3},
    {Technique::swordfish, "swordfish", Family::fish, 38, 38, 3},
    {Technique::hidden_triple, "hidden-triple", Family::hidden_subset, 40, 40, 3},
    {Technique::skyscraper, "skyscraper", Family::strong_links, 40, 40, 2},
    {Technique::two_string_kite, "two-string-kite", Family::strong_links, 41, 41, 2},
    {Technique::turbot_fish, "turbot-fish", Family::strong_links, 41, 42, 2},
    {Technique::grouped_strong_links, "grouped-strong-links", Family::strong_links, 43, 43, 2},
    {Technique::xy_wing, "xy-wing", Family::wing, 42, 42, 3},
    {Technique::xyz_wing, "xyz-wing", Family::wing, 44, 44, 3},
    {Technique::unique_rectangle, "unique-rectangle", Family::unique_loop, 45, 52},
    {Technique::unique_loop, "unique-loop", Family::unique_loop, 46, 57},
    {Technique::naked_quad, "naked-quad", Family::naked_subset, 50, 50, 4},
    {Technique::jellyfish, "jellyfish", Family::fish, 52, 52, 4},
    {Technique::hidden_quad, "hidden-quad", Family::hidden_subset, 54, 54, 4},
    {Technique::three_strong_links, "three-strong-links", Family::strong_links, 54, 57, 3},
    {Technique::wxyz_wing, "wxyz-wing", Family::wing, 55, 56, 4},
    {Technique::bug, "bug", Family::bug, 56, 64},
    {Technique::four_strong_links, "four-strong-links", Family::strong_links, 58, 61, 4},
    {Technique::vwxyz_wing, "vwxyz-wing", Family::wing, 62, 64, 5},
    {Technique::aligned_pair_exclusion, "aligned-pair-exclusion", Family::aligned_exclusion, 62, 62, 2},
    {Technique::uvwxyz_wing, "uvwxyz-wing", Family::wing, 66, 66, 6},
    {Technique::x_cycle, "x-cycle", Family::chain, 65, 75},
    {Technique::y_cycle, "y-cycle", Family::chain, 65, 80},
    {Technique::x_chain, "x-chain", Family::chain, 66, 76},
    {Technique::y_chain, "y-chain", Family::chain, 70, 85},
    {Technique::mixed_cycle, "mixed-cycle", Family::chain, 70, 85},
    {Technique::mixed_chain, "mixed-chain", Family::chain, 70, 85},
    {Technique::tuvwxyz_wing, "tuvwxyz-wing", Family::wing, 75, 75, 7},
    {Technique::aligned_triple_exclusion, "aligned-triple-exclusion", Family::aligned_exclusion, 75, 75, 3},
    {Technique::nishio, "nishio", Family::forcing_chains, 75, 90},
    {Technique::cell_forcing_chains, "cell-forcing-chains", Family::forcing_chains, 80, 100},
    {Technique::region_forcing_chains, "region-forcing-chains", Family::forcing_chains, 80, 100},
    {Technique::dynamic_forcing_chains, "dynamic-forcing-chains", Family::forcing_chains, 85, 105},
});
static_assert(std::ranges::is_sorted(technique_table, {}, &TechniqueInfo::technique));
static_assert(technique_table.size() == static_cast<std::size_t>(Technique::dynamic_forcing_chains) + 1);

}  // namespace

std::span<const TechniqueInfo> techniques() {
    return technique_table;
}

std::span<const std::string_view> technique_ids() {
    static constexpr auto ids = [] {
        std::array<std::string_view, technique_table.size()> list;
        std::ranges::transform(technique_table, list.begin(), &TechniqueInfo::id);
        return list;
    }();
    return ids;
}

const TechniqueInfo& info(Technique technique) {
    return technique_table[static_cast<std::size_t>(technique)];
}

std::optional<Technique> technique_with_id(std::string_view id) {
    const auto* found = std::ranges::find(technique_table, id, &TechniqueInfo::id);
    if (found == technique_table.end()) return std::nullopt;
    return found->technique;
}

}  // namespace sudoku::logic
