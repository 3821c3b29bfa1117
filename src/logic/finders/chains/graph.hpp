#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sudoku/logic/position.hpp"

namespace sudoku::logic {

/// The candidates of a position as numbered nodes, and the groups of them in which exactly one is true: a cell's
/// candidates, or a digit's places in a house.
class Graph {
public:
    using Node = std::uint16_t;
    struct Group {
        int start;
        int size;
        std::optional<House> house;  ///< None for a cell.
    };

    explicit Graph(const Position& position);

    int node_count() const { return static_cast<int>(candidates_.size()); }
    Candidate candidate(int node) const { return candidates_[node]; }
    /// The candidate must be in the graph.
    int node_of(Candidate wanted) const {
        int node = first_node_[wanted.cell];
        while (candidates_[node] != wanted) ++node;
        return node;
    }
    const std::vector<Group>& groups() const { return groups_; }
    std::span<const Node> members(int group) const {
        return std::span(members_).subspan(groups_[group].start, groups_[group].size);
    }
    /// A node's cell, region, row, column and any other houses.
    std::span<const std::uint16_t> groups_of(int node) const {
        return std::span(groups_of_[node].groups).first(groups_of_[node].count);
    }

    /// The nodes that a node rules out, though it shares no cell and no house with them: those in its cage, say.
    std::span<const Node> further_rivals(int node) const {
        if (further_starts_.empty()) return {};
        return {further_rivals_.data() + further_starts_[node], further_rivals_.data() + further_starts_[node + 1]};
    }

private:
    void find_further_rivals(const Position& position);

    struct Memberships {
        std::array<std::uint16_t, 1 + max_houses_of_cell> groups{};
        std::uint16_t count = 0;
    };

    std::array<int, max_cells> first_node_{};
    std::vector<Candidate> candidates_;
    std::vector<Group> groups_;
    std::vector<Node> members_;
    std::vector<Memberships> groups_of_;
    std::vector<Node> further_rivals_;  ///< Of each node in turn.
    std::vector<int> further_starts_;
};

}  // namespace sudoku::logic
