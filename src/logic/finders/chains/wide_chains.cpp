// Alternating chains whose links may be groups of cells, or pass through almost locked sets. Each search starts from
// a candidate to be struck, and looks for the shortest chain whose two ends both clash with it.
#include <algorithm>

#include "link_graph.hpp"

namespace sudoku::logic {
namespace {

class WideSearch {
public:
    WideSearch(const Position& position, const Technique& technique, LinkGraph::Uses uses, Findings& findings)
        : position_(position), technique_(technique), findings_(findings), graph_(position, uses, findings) {}

    void run() {
        for (const Cell cell : position_.open_cells()) {
            for (const Digit digit : position_.candidates(cell)) {
                if (!findings_.done()) search_from({cell, digit});
            }
        }
    }

private:
    /// One strong link of a chain.
    struct Visit {
        int from;
        const LinkGraph::StrongLink* link;
        int parent;
        int count;
    };
    enum Seen : std::uint8_t { as_false = 1, as_true = 2, as_rival = 4 };

    void reach(int node, int parent, int count) {
        if ((seen_[node] & as_false) != 0) return;
        seen_[node] |= as_false;
        for (const LinkGraph::StrongLink& link : graph_.nodes()[node].strong) {
            if ((seen_[link.to] & as_true) != 0) continue;
            seen_[link.to] |= as_true;
            visits_.push_back({node, &link, parent, count});
        }
    }

    void search_from(Candidate victim) {
        seen_.assign(graph_.nodes().size(), 0);
        visits_.clear();
        for (const int rival : graph_.rivals_of(victim)) {
            seen_[rival] |= as_rival;
            reach(rival, -1, 1);
        }
        for (int index = 0; index < std::ssize(visits_); ++index) {
            const Visit visit = visits_[index];
            if (!findings_.wants(rating_of(visit.count)) || (technique_.size > 0 && visit.count > technique_.size))
                return;
            if ((seen_[visit.link->to] & as_rival) != 0) return conclude(index);
            const std::vector<int>& weak = graph_.nodes()[visit.link->to].weak;
            findings_.spend(1 + std::ssize(weak) / 4);
            for (const int next : weak) reach(next, index, visit.count + 1);
        }
    }

    Rating rating_of(int strong_links) const {
        return std::min(technique_.highest, technique_.lowest + length_surcharge(2 * strong_links));
    }

    void append_up_to(Chain& chain, int index) const {
        if (visits_[index].parent >= 0) append_up_to(chain, visits_[index].parent);
        graph_.add_false(chain, visits_[index].from);
        graph_.add_true(chain, *visits_[index].link);
    }

    /// A chain that lacks what the technique is named for belongs to an easier one.
    bool deserves_name(const Chain& chain, int strong_links) const {
        const bool has_set = std::ranges::any_of(chain, [](const Link& link) { return !link.set.empty(); });
        if (&technique_ == &named("grouped-chain"))
            return strong_links > 1 &&
                   std::ranges::any_of(chain, [](const Link& link) { return link.cells.size() > 1; });
        if (&technique_ == &named("als-chain")) return has_set && strong_links > named("als-xy-wing").size;
        return has_set && strong_links >= std::max(2, technique_.size);
    }

    void conclude(int index) {
        Chain chain;
        append_up_to(chain, index);
        if (!deserves_name(chain, visits_[index].count)) return;
        int size = 0;
        for (const Link& link : chain) size += (link.cells | link.set).size();
        Step step = step_of_chain(position_, technique_, std::move(chain));
        step.rating = rating_of(visits_[index].count);
        findings_.add(std::move(step), size);
    }

    const Position& position_;
    const Technique& technique_;
    Findings& findings_;
    LinkGraph graph_;
    std::vector<std::uint8_t> seen_;
    std::vector<Visit> visits_;
};

}  // namespace

void find_grouped_chain(const Position& position, const Technique& technique, Findings& findings) {
    WideSearch(position, technique, {.houses = true, .sets = false}, findings).run();
}

void find_set_chain(const Position& position, const Technique& technique, Findings& findings) {
    WideSearch(position, technique, {.houses = false, .sets = true}, findings).run();
}

void find_chain_with_sets(const Position& position, const Technique& technique, Findings& findings) {
    WideSearch(position, technique, {.houses = true, .sets = true}, findings).run();
}

}  // namespace sudoku::logic
