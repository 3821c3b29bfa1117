// The stem is a cell's candidates, or a digit's places in a house. Whichever is true takes a digit from an almost
// locked set, its petal, which then has another digit in sight of the victim.
#include <algorithm>
#include <climits>

#include "link_graph.hpp"

namespace sudoku::logic {
namespace {

class BlossomSearch {
public:
    BlossomSearch(const Position& position, const Technique& technique, Findings& findings)
        : position_(position),
          layout_(position.layout()),
          technique_(technique),
          findings_(findings),
          graph_(position, {.houses = false, .sets = true}, findings) {}

    void run(Candidate victim) {
        victim_ = victim;
        collect_petals();
        for (const Cell stem : position_.open_cells() - CellSet{victim.cell}) {
            stem_.clear();
            for (const Digit digit : position_.candidates(stem)) stem_.push_back({stem, digit});
            try_stem(std::nullopt);
        }
        for (House house = 0; house < layout_.house_count(); ++house) {
            for (const Digit digit : position_.missing_digits(house)) {
                const CellSet places = position_.cells_with(digit) & layout_.cell_set(house);
                if (!served_[digit].includes(places)) continue;
                stem_.clear();
                for (const Cell cell : places) stem_.push_back({cell, digit});
                try_stem(house);
            }
        }
    }

private:
    /// A set that has the victim's digit in sight of the victim, if it loses the digit of the node `lost`.
    struct Petal {
        int lost;
        const LinkGraph::StrongLink* link;
    };

    void collect_petals() {
        petals_.clear();
        for (const int end : graph_.rivals_of(victim_)) {
            for (const LinkGraph::StrongLink& back : graph_.nodes()[end].strong)
                petals_.push_back(
                    {back.to, &*std::ranges::find(graph_.nodes()[back.to].strong, end, &LinkGraph::StrongLink::to)});
        }
        findings_.spend(4 * std::ssize(petals_) + layout_.cell_count());
        served_.fill({victim_.cell});
        served_[victim_.digit] = layout_.peers(victim_.cell);
        for (const Petal& petal : petals_)
            served_[graph_.nodes()[petal.lost].digit] |= graph_.nodes()[petal.lost].seers;
        served_[victim_.digit].erase(victim_.cell);
    }

    /// The sets are numbered from the smallest.
    const Petal& smallest_petal(Candidate stem) const {
        const auto cost = [&](const Petal& petal) {
            const LinkGraph::Node& lost = graph_.nodes()[petal.lost];
            return lost.digit == stem.digit && lost.seers.contains(stem.cell) ? petal.link->set : INT_MAX;
        };
        return *std::ranges::min_element(petals_, {}, cost);
    }

    void try_stem(std::optional<House> house) {
        if (!std::ranges::all_of(stem_, [&](Candidate each) { return served_[each.digit].contains(each.cell); }))
            return;
        Proof proof{Proof::Kind::every_case, {}, house};
        int size = 0;
        int petal_count = 0;
        for (const Candidate each : stem_) {
            Chain& chain = proof.chains.emplace_back(Chain{{{each.cell}, each.digit, true}});
            if (!clashes(layout_, chain.front(), victim_)) {
                const Petal& petal = smallest_petal(each);
                graph_.add_false(chain, petal.lost);
                graph_.add_true(chain, *petal.link);
                ++petal_count;
            }
            size += 1 + chain.back().set.size();
            add_barred(chain, layout_, {victim_.cell}, victim_.digit);
        }
        if (petal_count > 1) findings_.add({&technique_, technique_.lowest, std::move(proof), {}, {victim_}}, size);
    }

    const Position& position_;
    const Layout& layout_;
    const Technique& technique_;
    Findings& findings_;
    LinkGraph graph_;
    Candidate victim_;
    std::vector<Petal> petals_;
    std::array<CellSet, max_size + 1> served_{};  ///< For each digit, where it would rule the victim out.
    std::vector<Candidate> stem_;
};

}  // namespace

void find_death_blossom(const Position& position, const Technique& technique, Findings& findings) {
    BlossomSearch search(position, technique, findings);
    for (const Cell cell : position.open_cells()) {
        for (const Digit digit : position.candidates(cell)) {
            if (!findings.done()) search.run({cell, digit});
        }
    }
}

}  // namespace sudoku::logic
