#include "graph.hpp"

namespace sudoku::logic {

Graph::Graph(const Position& position) {
    const Shape& shape = position.shape();
    std::array<int, max_cells> first_node{};
    const auto join_last_group = [&](int node, int slot) {
        members_.push_back(static_cast<Node>(node));
        groups_of_[node][slot] = static_cast<std::uint16_t>(groups_.size() - 1);
        ++groups_.back().size;
    };
    const auto open_group = [&](std::optional<Unit> unit) {
        groups_.push_back({static_cast<int>(members_.size()), 0, unit});
    };

    for (const Cell cell : position.open_cells()) {
        first_node[cell] = node_count();
        open_group(std::nullopt);
        for (const Digit digit : position.candidates(cell)) {
            candidates_.push_back({cell, digit});
            groups_of_.emplace_back();
            join_last_group(node_count() - 1, 0);
        }
    }
    for (Unit unit = 0; unit < shape.unit_count(); ++unit) {
        const int slot = shape.kind(unit) == UnitKind::box ? 1 : static_cast<int>(shape.kind(unit)) + 2;
        for (const Digit digit : position.missing_digits(unit)) {
            open_group(unit);
            for (const int place : position.places(unit, digit)) {
                const Cell cell = shape.cells(unit)[place];
                join_last_group(first_node[cell] + (position.candidates(cell) & DigitSet::first(digit - 1)).size(),
                                slot);
            }
        }
    }
}

void gather_chain_evidence(Step& step) {
    for (const Chain& chain : step.chains) {
        for (const Link& link : chain) {
            step.cells.insert(link.candidate.cell);
            step.digits.insert(link.candidate.digit);
        }
    }
}

}  // namespace sudoku::logic
