#pragma once

#include <map>
#include <optional>
#include <vector>

#include "logic/finders/finder.hpp"

namespace sudoku::logic {

/// Those of up to eight cells, smallest first. One cell with two candidates is the smallest.
std::vector<AlmostLockedSet> almost_locked_sets(const Position& position, Findings& findings);

/// Claims that a digit stands in one of some cells, and the links between them.
class LinkGraph {
public:
    /// At least one of its two ends is true.
    struct StrongLink {
        int to = 0;
        std::optional<House> house{};  ///< Whose places for the digit the ends share out.
        int set = -1;                  ///< Or the almost locked set that has both; else a cell has.
    };
    struct Node {
        Digit digit = blank;
        CellSet cells{};
        CellSet seers{};  ///< The digit's places that see all the cells.
        std::vector<StrongLink> strong{};
        std::vector<int> weak{};  ///< The nodes that are false if this is true.
    };
    struct Uses {
        bool houses;  ///< And cells whose candidates bar each other.
        bool sets;
    };

    LinkGraph(const Position& position, Uses uses, Findings& findings);

    const std::vector<Node>& nodes() const { return nodes_; }
    /// Those that cannot be true together with the candidate.
    std::vector<int> rivals_of(Candidate candidate) const;
    /// Adds a node as false, because of the chain's last link if it has one.
    void add_false(Chain& chain, int node) const;
    /// Adds the far end of a strong link from the chain's last link, as true.
    void add_true(Chain& chain, const StrongLink& link) const;

private:
    int node_of(Digit digit, const CellSet& cells);
    void join(int first, int second, std::optional<House> house, int set = -1);
    void split_house(House house, Digit digit);
    void add_weak_links(Findings& findings);

    const Position& position_;
    Uses uses_;
    std::vector<AlmostLockedSet> sets_;
    std::vector<Node> nodes_;
    std::map<std::pair<Digit, Cell>, std::vector<int>> by_first_cell_;
    std::array<std::vector<int>, max_size + 1> by_digit_;
    std::array<std::vector<int>, max_cells> alone_in_;
};

}  // namespace sudoku::logic
