#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace sudoku::logic {

/// A difficulty on Sudoku Explainer's scale, in tenths: 32 is 3.2.
using Rating = int;

/// In the order in which they are tried.
enum class Technique {
    last_cell,
    hidden_single,
    direct_pointing,
    direct_claiming,
    direct_hidden_pair,
    naked_single,
    direct_hidden_triple,
    pointing,
    claiming,
    naked_pair,
    x_wing,
    hidden_pair,
    naked_triple,
    swordfish,
    hidden_triple,
    skyscraper,
    two_string_kite,
    turbot_fish,
    grouped_strong_links,
    xy_wing,
    xyz_wing,
    unique_rectangle,
    unique_loop,
    naked_quad,
    jellyfish,
    hidden_quad,
    three_strong_links,
    wxyz_wing,
    bug,
    four_strong_links,
    vwxyz_wing,
    aligned_pair_exclusion,
    uvwxyz_wing,
    x_cycle,
    y_cycle,
    x_chain,
    y_chain,
    mixed_cycle,
    mixed_chain,
    tuvwxyz_wing,
    aligned_triple_exclusion,
    nishio,
    cell_forcing_chains,
    region_forcing_chains,
    dynamic_forcing_chains,
};

/// Techniques that are one pattern at different sizes.
enum class Family {
    single,
    intersection,
    naked_subset,
    hidden_subset,
    fish,
    strong_links,
    wing,
    unique_loop,
    bug,
    aligned_exclusion,
    chain,
    forcing_chains,
};

struct TechniqueInfo {
    Technique technique;
    std::string_view id;  ///< Its name in flags, links and JSON.
    Family family;
    Rating lowest;
    Rating highest;
    int size = 0;  ///< Within its family: how many cells, lines or links.
};

std::span<const TechniqueInfo> techniques();
std::span<const std::string_view> technique_ids();
const TechniqueInfo& info(Technique technique);
std::optional<Technique> technique_with_id(std::string_view id);

inline constexpr int max_stars = 5;
/// The lowest rating of each number of stars, from 1.
inline constexpr std::array<Rating, max_stars> star_thresholds = {0, 15, 25, 40, 65};

constexpr int stars_of(Rating rating) {
    int stars = 0;
    for (const Rating threshold : star_thresholds) stars += rating >= threshold ? 1 : 0;
    return stars;
}

}  // namespace sudoku::logic
