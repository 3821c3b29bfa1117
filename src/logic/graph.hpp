#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/logic/position.hpp"

namespace sudoku::logic {

/// The candidates of a position as numbered nodes, and the groups of them in which exactly one is true: a cell's
/// candidates, or a digit's places in a unit.
class Graph {
public:
    using Node = std::uint16_t;
    struct Group {
        int start;
        int size;
        std::optional<Unit> unit;  ///< None for a cell.
    };

    explicit Graph(const Position& position);

    int node_count() const { return static_cast<int>(candidates_.size()); }
    Candidate candidate(int node) const { return candidates_[node]; }
    const std::vector<Group>& groups() const { return groups_; }
    std::span<const Node> members(int group) const {
        return std::span(members_).subspan(groups_[group].start, groups_[group].size);
    }
    /// A node's cell, box, row and column.
    const std::array<std::uint16_t, 4>& groups_of(int node) const { return groups_of_[node]; }

private:
    std::vector<Candidate> candidates_;
    std::vector<Group> groups_;
    std::vector<Node> members_;
    std::vector<std::array<std::uint16_t, 4>> groups_of_;
};

/// What the length of chains adds to their rating: 0.1 for each of 4, 6, 8, 12, 16, 24, ... that is exceeded by the
/// number of their links less two.
constexpr Rating length_surcharge(int links) {
    Rating surcharge = 0;
    for (int bound = 4; links - 2 > bound; ++surcharge) bound = surcharge % 2 == 0 ? bound * 3 / 2 : bound * 4 / 3;
    return surcharge;
}

/// Fills in a step's cells and digits from its chains.
void gather_chain_evidence(Step& step);

}  // namespace sudoku::logic
