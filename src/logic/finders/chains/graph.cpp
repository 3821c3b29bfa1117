#include "graph.hpp"

#include <algorithm>

namespace sudoku::logic {

Graph::Graph(const Position& position) {
    const Layout& layout = position.layout();
    const auto join_last_group = [&](int node, bool before_the_lines) {
        members_.push_back(static_cast<Node>(node));
        auto& [groups, count] = groups_of_[node];
        groups[count++] = static_cast<std::uint16_t>(groups_.size() - 1);
        if (before_the_lines) std::rotate(&groups[1], &groups[count - 1], &groups[count]);
        ++groups_.back().size;
    };
    const auto open_group = [&](std::optional<House> house) {
        groups_.push_back({static_cast<int>(members_.size()), 0, house});
    };

    for (const Cell cell : position.open_cells()) {
        first_node_[cell] = node_count();
        open_group(std::nullopt);
        for (const Digit digit : position.candidates(cell)) {
            candidates_.push_back({cell, digit});
            groups_of_.emplace_back();
            join_last_group(node_count() - 1, false);
        }
    }
    for (House house = 0; house < layout.house_count(); ++house) {
        const bool is_region = layout.kind(house) == HouseKind::region;
        for (const Digit digit : position.missing_digits(house)) {
            open_group(house);
            for (const int place : position.places(house, digit)) {
                const Cell cell = layout.cells(house)[place];
                join_last_group(first_node_[cell] + (position.candidates(cell) & DigitSet::first(digit - 1)).size(),
                                is_region);
            }
        }
    }
    if (position.rules().has_group_peers()) find_further_rivals(position);
}

void Graph::find_further_rivals(const Position& position) {
    const Layout& layout = position.layout();
    further_starts_.push_back(0);
    for (const auto [cell, digit] : candidates_) {
        for (const Cell peer : position.rules().group_peers(cell) & position.cells_with(digit)) {
            const bool shares_house = !(layout.house_set(cell) & layout.house_set(peer)).empty();
            if (!shares_house) further_rivals_.push_back(static_cast<Node>(node_of({peer, digit})));
        }
        further_starts_.push_back(static_cast<int>(further_rivals_.size()));
    }
}

}  // namespace sudoku::logic
