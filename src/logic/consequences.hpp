#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph.hpp"

namespace sudoku::logic {

/// A node being false (even) or true (odd).
using Literal = std::uint16_t;

constexpr Literal literal_of(int node, bool holds) {
    return static_cast<Literal>(2 * node + (holds ? 1 : 0));
}

struct Reasoning {
    bool one_digit;  ///< Nothing is concluded within a cell.
    bool dynamic;    ///< Candidates ruled out along the way count as gone; else only groups of two force anything.
};

/// All that follows from assuming each literal, found breadth first, up to a contradiction.
class Consequences {
public:
    Consequences(const Graph& graph, Reasoning reasoning);

    /// Follows one assumption. Returns the node that came out both true and false, if any.
    std::optional<int> follow(Literal assumption);

    /// In the order found.
    std::span<const Literal> of(Literal assumption) const;
    /// The length of the longest path to a fact, counting both ends; 0 if it does not follow.
    int depth(Literal assumption, Literal fact) const { return depths_[index(assumption, fact)]; }
    /// The number of facts that a fact rests on, itself included.
    int proof_size(Literal assumption, Literal fact);
    /// What the facts rest on, in order, ending with them.
    Chain proof(Literal assumption, std::initializer_list<Literal> facts);

private:
    std::size_t index(Literal assumption, Literal fact) const { return assumption * literal_count_ + fact; }
    std::span<const std::uint16_t> groups_in_play(int node) const;
    void learn(Literal fact, int depth, int reason);
    void rule_out_rivals(int node);
    /// Makes true whatever is last in a group now that a node is false.
    void find_forced(int gone);
    /// Calls `visit` for each fact that one follows from directly.
    void for_each_cause(Literal assumption, Literal fact, const auto& visit) const;
    int mark_proof(Literal assumption, Literal fact);

    const Graph& graph_;
    Reasoning reasoning_;
    std::size_t literal_count_;
    std::vector<std::uint8_t> depths_;
    std::vector<std::uint16_t>
        reasons_;  ///< For a false fact its true rival, and for a true one the group it is last in.
    std::vector<Literal> facts_;
    std::vector<std::pair<std::size_t, std::size_t>> ranges_;  ///< Each assumption's part of `facts_`.
    std::vector<std::uint8_t> group_sizes_;
    std::size_t row_ = 0;  ///< Where the assumption being followed starts in the tables.
    std::optional<int> contradiction_;
    std::vector<std::uint8_t> left_;
    std::vector<std::uint32_t> marks_;
    std::uint32_t mark_ = 0;
};

}  // namespace sudoku::logic
