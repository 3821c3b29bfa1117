// An assumption that contradicts itself is wrong, and what follows from every one of a set of alternatives is right.
#include <algorithm>

#include "consequences.hpp"
#include "finder.hpp"

namespace sudoku::logic {
namespace {

// The table of consequences grows with the square of the candidates: this many take 27 MB.
constexpr int most_nodes = 1500;

class ForcingSearch {
public:
    ForcingSearch(const Graph& graph, Technique technique, Finds& finds)
        : graph_(graph),
          technique_(technique),
          reasoning_{technique == Technique::nishio,
                     technique == Technique::nishio || technique == Technique::dynamic_forcing_chains},
          consequences_(graph, reasoning_),
          finds_(finds) {}

    void run() {
        for (int node = 0; node < graph_.node_count() && !finds_.done(); ++node) {
            assume(literal_of(node, true));
            if (reasoning_.dynamic) assume(literal_of(node, false));
        }
        if (reasoning_.one_digit) return;
        std::vector<Literal> alternatives;
        for (int group = 0; group < std::ssize(graph_.groups()) && !finds_.done(); ++group) {
            alternatives.clear();
            for (const int node : graph_.members(group)) alternatives.push_back(literal_of(node, true));
            if (alternatives.size() > 1) find_common_facts(alternatives, graph_.groups()[group].unit);
        }
        for (int node = 0; node < graph_.node_count() && reasoning_.dynamic && !finds_.done(); ++node) {
            find_common_facts(std::array{literal_of(node, true), literal_of(node, false)}, std::nullopt);
        }
    }

private:
    bool wanted(int links) const { return finds_.wants(info(technique_).lowest + length_surcharge(links), links); }

    void assume(Literal assumption) {
        const std::optional<int> torn = consequences_.follow(assumption);
        finds_.spend(2 * std::ssize(consequences_.of(assumption)));
        if (!torn) return;
        const std::initializer_list<Literal> facts = {literal_of(*torn, true), literal_of(*torn, false)};
        int links = 0;
        for (const Literal fact : facts) links += consequences_.proof_size(assumption, fact);
        if (wanted(links))
            add(technique_, assumption ^ 1U, links, {consequences_.proof(assumption, facts)}, std::nullopt);
    }

    void find_common_facts(std::span<const Literal> alternatives, std::optional<Unit> unit) {
        const auto fewest =
            std::ranges::min(alternatives, {}, [&](Literal each) { return consequences_.of(each).size(); });
        finds_.spend(std::ssize(consequences_.of(fewest)));
        for (const Literal fact : consequences_.of(fewest)) {
            const auto follows = [&](Literal assumption) { return consequences_.depth(assumption, fact) != 0; };
            if (!std::ranges::all_of(alternatives, follows)) continue;
            int links = 0;
            for (const Literal assumption : alternatives) links += consequences_.depth(assumption, fact);
            if (!wanted(links)) continue;
            links = 0;
            for (const Literal assumption : alternatives) links += consequences_.proof_size(assumption, fact);
            if (!wanted(links)) continue;

            std::vector<Chain> chains;
            for (const Literal assumption : alternatives) chains.push_back(consequences_.proof(assumption, {fact}));
            const Technique by_group = unit ? Technique::region_forcing_chains : Technique::cell_forcing_chains;
            add(reasoning_.dynamic ? technique_ : by_group, fact, links, std::move(chains), unit);
        }
    }

    void add(Technique technique, Literal fact, int links, std::vector<Chain> chains, std::optional<Unit> unit) {
        Step step{.technique = technique,
                  .rating = info(technique).lowest + length_surcharge(links),
                  .chains = std::move(chains)};
        (fact % 2 == 1 ? step.placements : step.eliminations).push_back(graph_.candidate(fact / 2));
        if (unit) step.units = {*unit};
        gather_chain_evidence(step);
        finds_.add(std::move(step), links);
    }

    const Graph& graph_;
    Technique technique_;
    Reasoning reasoning_;
    Consequences consequences_;
    Finds& finds_;
};

}  // namespace

void find_forcing_chains(const Position& position, Technique technique, Finds& finds) {
    const Graph graph(position);
    if (graph.node_count() > most_nodes) return finds.spend(INT64_MAX / 2);
    finds.spend(graph.node_count() * graph.node_count() / 8);
    ForcingSearch(graph, technique, finds).run();
}

}  // namespace sudoku::logic
