#include "link_graph.hpp"

#include <algorithm>

namespace sudoku::logic {

std::vector<AlmostLockedSet> almost_locked_sets(const Position& position, Findings& findings) {
    constexpr int largest_set = 8;
    // A sparse large grid has tens of thousands, and the searches pair them. Passing over the larger ones is sound.
    constexpr std::size_t most_sets = 2000;
    const Layout& layout = position.layout();
    std::vector<AlmostLockedSet> sets;
    for (int size = 1; size <= largest_set; ++size) {
        for (House house = 0; house < layout.house_count() && sets.size() < most_sets; ++house) {
            const Places open = position.open_places(house);
            if (open.size() <= size) continue;
            findings.spend(open.size() * open.size());
            for_each_cell_choice(position, house, open, size, size + 1, [&](Places places, DigitSet digits) {
                const CellSet cells = cells_at(layout, house, places);
                if (digits.size() > size && common_houses(layout, cells).front() == house)
                    sets.push_back({house, cells, digits});
            });
        }
    }
    return sets;
}

LinkGraph::LinkGraph(const Position& position, Uses uses, Findings& findings) : position_(position), uses_(uses) {
    for (const Cell cell : cells_with_count(position, 2, 2)) {
        const int first = node_of(position.candidates(cell).front(), {cell});
        join(first, node_of(position.candidates(cell).back(), {cell}), std::nullopt);
    }
    for (House house = 0; uses.houses && house < position.layout().house_count(); ++house) {
        for (const Digit digit : position.missing_digits(house)) split_house(house, digit);
    }
    if (uses.sets) sets_ = almost_locked_sets(position, findings);
    for (int set = 0; set < std::ssize(sets_); ++set) {
        if (sets_[set].cells.size() == 1) continue;
        std::vector<int> ends;
        for (const Digit digit : sets_[set].digits) {
            const int end = node_of(digit, sets_[set].cells & position.cells_with(digit));
            for (const int other : ends) join(end, other, std::nullopt, set);
            ends.push_back(end);
        }
    }
    add_weak_links(findings);
}

int LinkGraph::node_of(Digit digit, const CellSet& cells) {
    std::vector<int>& alike = by_first_cell_[{digit, cells.front()}];
    for (const int node : alike) {
        if (nodes_[node].cells == cells) return node;
    }
    const int node = static_cast<int>(nodes_.size());
    nodes_.push_back({digit, cells, seeing_all(position_.layout(), cells, position_.cells_with(digit))});
    alike.push_back(node);
    by_digit_[digit].push_back(node);
    if (cells.size() == 1) alone_in_[cells.front()].push_back(node);
    return node;
}

void LinkGraph::join(int first, int second, std::optional<House> house, int set) {
    for (const int end : {first, second}) {
        if (nodes_[end].seers.empty() && nodes_[end].cells.size() > 1) return;
    }
    if (std::ranges::count(nodes_[first].strong, second, &StrongLink::to) > 0) return;
    nodes_[first].strong.push_back({second, house, set});
    nodes_[second].strong.push_back({first, house, set});
}

void LinkGraph::split_house(House house, Digit digit) {
    const Layout& layout = position_.layout();
    const Places places = position_.places(house, digit);
    const auto split = [&](Places part) {
        const int first = node_of(digit, cells_at(layout, house, part));
        join(first, node_of(digit, cells_at(layout, house, places - part)), house);
    };
    if (places.size() == 2) return split({places.front()});
    const std::span<const Places> segments = layout.overlaps(house);
    for (const Places segment : segments) {
        const Places rest = places - segment;
        if (rest.empty() || rest == places) continue;
        if (std::ranges::none_of(segments, [&](Places other) { return other.includes(rest); })) continue;
        split(places & segment);
        // Where two segments cross, the cell that they share may count with either.
        for (const int crossing : places& segment) {
            const Places more = rest | Places{crossing};
            if (more != places && std::ranges::any_of(segments, [&](Places other) { return other.includes(more); }))
                split(more);
        }
    }
}

void LinkGraph::add_weak_links(Findings& findings) {
    for (Node& node : nodes_) {
        if (node.strong.empty()) continue;
        findings.spend(std::ssize(by_digit_[node.digit]) / 2);
        for (const int other : by_digit_[node.digit]) {
            if (node.seers.includes(nodes_[other].cells) && !nodes_[other].strong.empty()) node.weak.push_back(other);
        }
        if (!uses_.houses || node.cells.size() > 1) continue;
        for (const int other : alone_in_[node.cells.front()]) {
            if (nodes_[other].digit != node.digit) node.weak.push_back(other);
        }
    }
}

std::vector<int> LinkGraph::rivals_of(Candidate candidate) const {
    std::vector<int> rivals;
    for (const int node : by_digit_[candidate.digit]) {
        if (nodes_[node].seers.contains(candidate.cell)) rivals.push_back(node);
    }
    for (const int node : alone_in_[candidate.cell]) {
        if (uses_.houses && nodes_[node].digit != candidate.digit) rivals.push_back(node);
    }
    return rivals;
}

void LinkGraph::add_false(Chain& chain, int node) const {
    add_barred(chain, position_.layout(), nodes_[node].cells, nodes_[node].digit);
}

void LinkGraph::add_true(Chain& chain, const StrongLink& link) const {
    add_forced(chain, nodes_[link.to].cells, nodes_[link.to].digit, link.house);
    if (link.set < 0) return;
    chain.back().set = sets_[link.set].cells;
    chain.back().digits_left = sets_[link.set].digits - DigitSet{chain[chain.back().causes.front()].digit};
}

}  // namespace sudoku::logic
