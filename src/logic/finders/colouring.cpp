// Cells joined so that they alternate: either all of one colour have the digit, or all of the other.
#include "finder.hpp"

namespace sudoku::logic {
namespace {

/// Splits the cells into clusters, where `partners_of(cell)` take the opposite colour.
std::vector<Cluster> clusters_of(CellSet cells, const auto& partners_of) {
    std::vector<Cluster> clusters;
    while (!cells.empty()) {
        Cluster cluster{{CellSet{cells.front()}, CellSet()}};
        std::vector<Cell> queue = {cells.front()};
        cells.erase(cells.front());
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const Cell cell = queue[next];
            for (const Cell partner : partners_of(cell) & cells) {
                cluster.colours[cluster.colours[0].contains(cell) ? 1 : 0].insert(partner);
                cluster.joins.emplace_back(cell, partner);
                queue.push_back(partner);
                cells.erase(partner);
            }
        }
        if (queue.size() > 1) clusters.push_back(std::move(cluster));
    }
    return clusters;
}

std::vector<Cluster> clusters_of_digit(const Position& position, Digit digit) {
    const Layout& layout = position.layout();
    return clusters_of(position.cells_with(digit), [&](Cell cell) {
        CellSet partners;
        for (const House house : layout.houses(cell)) {
            if (position.places(house, digit).size() == 2) partners |= layout.cell_set(house);
        }
        return partners;
    });
}

CellSet seeing_any(const Layout& layout, const CellSet& cells) {
    CellSet seers;
    for (const Cell cell : cells) seers |= layout.peers(cell);
    return seers;
}

Cluster swapped(Cluster cluster) {
    std::swap(cluster.colours[0], cluster.colours[1]);
    return cluster;
}

void add_colouring(const Position& position, const Technique& technique, const Colouring& colouring,
                   const CellSet& victims, Findings& findings) {
    Step step = step_of(technique);
    eliminate(step, position, victims, colouring.digits);
    if (step.eliminations.empty()) return;
    step.evidence = colouring;
    const int size = outline_of(step.evidence).cells.size();
    findings.add(std::move(step), size);
}

void find_traps(const Position& position, const Technique& technique, DigitSet digits, const Cluster& cluster,
                Findings& findings) {
    const auto& [first, second] = cluster.colours;
    const CellSet victims =
        (seeing_any(position.layout(), first) & seeing_any(position.layout(), second)) - first - second;
    // Fewer cells make a pair, or an intersection.
    if (cluster.joins.size() > 2)
        add_colouring(position, technique, {Colouring::Kind::trap, digits, {cluster}}, victims, findings);
}

void compare_clusters(const Position& position, const Technique& technique, Digit digit, const Cluster& one,
                      const Cluster& other, Findings& findings) {
    const Layout& layout = position.layout();
    const CellSet seers = seeing_any(layout, one.colours[0]);
    if (!seers.meets(other.colours[0])) return;
    if (seers.meets(other.colours[1]))
        return add_colouring(position, technique, {Colouring::Kind::wrap, {digit}, {one, other}}, one.colours[0],
                             findings);
    const CellSet victims = seeing_any(layout, one.colours[1]) & seeing_any(layout, other.colours[1]);
    add_colouring(position, technique, {Colouring::Kind::trap, {digit}, {one, other}}, victims, findings);
}

}  // namespace

void find_remote_pairs(const Position& position, const Technique& technique, Findings& findings) {
    const CellSet pairs = cells_with_count(position, 2, 2);
    const auto alike_in_sight = [&](Cell cell) {
        CellSet alike = position.layout().peers(cell);
        for (const Digit digit : position.candidates(cell)) alike &= position.cells_with(digit);
        return alike;
    };
    for (const Cluster& cluster : clusters_of(pairs, alike_in_sight))
        find_traps(position, technique, position.candidates(cluster.colours[0].front()), cluster, findings);
}

void find_simple_colouring(const Position& position, const Technique& technique, Findings& findings) {
    for (const Digit digit : position.layout().digits()) {
        for (const Cluster& cluster : clusters_of_digit(position, digit)) {
            find_traps(position, technique, {digit}, cluster, findings);
            for (const Cluster& turned : {cluster, swapped(cluster)}) {
                if (seeing_any(position.layout(), turned.colours[0]).meets(turned.colours[0]))
                    add_colouring(position, technique, {Colouring::Kind::wrap, {digit}, {turned}}, turned.colours[0],
                                  findings);
            }
        }
    }
}

void find_multi_colouring(const Position& position, const Technique& technique, Findings& findings) {
    for (const Digit digit : position.layout().digits()) {
        // Each cluster stands here twice in a row, once with its colours swapped.
        std::vector<Cluster> turned;
        for (const Cluster& cluster : clusters_of_digit(position, digit))
            turned.insert(turned.end(), {cluster, swapped(cluster)});
        for (std::size_t i = 0; i < turned.size(); ++i) {
            for (std::size_t j = 0; j < turned.size(); ++j) {
                if (i / 2 != j / 2) compare_clusters(position, technique, digit, turned[i], turned[j], findings);
            }
        }
    }
}

}  // namespace sudoku::logic
