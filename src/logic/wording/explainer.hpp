#pragma once

#include <string>
#include <vector>

#include "sudoku/core/notation.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/logic/wording.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::logic {

using Sentences = std::vector<std::string>;

/// Puts the evidence of one step into words, with one overload for each family.
class Explainer {
public:
    /// Each house that it names is added to `named`.
    Explainer(const Catalog& catalog, const Ruleset& rules, const Step& step, HouseSet& named,
              bool within_chain = false)
        : words(catalog),
          rules_(rules),
          layout_(rules.layout()),
          step_(step),
          named_(named),
          within_chain_(within_chain) {}

    /// Without the conclusion.
    std::vector<Part> parts() const;

    Sentences operator()(const Single& single) const;
    Sentences operator()(const Intersection& meeting) const;
    Sentences operator()(const Subset& subset) const;
    Sentences operator()(const Fish& fish) const;
    std::vector<Part> operator()(const StrongLinks& path) const;
    Sentences operator()(const Wing& wing) const;
    Sentences operator()(const DeadlyPattern& pattern) const;
    Sentences operator()(const AlignedCells& aligned) const;
    Sentences operator()(const SetPair& pair) const;
    Sentences operator()(const SueDeCoq& pattern) const;
    Sentences operator()(const Colouring& colouring) const;
    Sentences operator()(const CommonSight& sight) const;
    Sentences operator()(const Leftovers& leftovers) const;
    Sentences operator()(const HiddenWindow& window) const;
    Sentences operator()(const CageSum& sum) const;
    Sentences operator()(const HouseSum& sum) const;
    Sentences operator()(const LinkedCells& linked) const;
    std::vector<Part> operator()(const Proof& proof) const;

private:
    std::string name(Cell cell) const { return cell_name(layout_, cell); }
    std::string house(House house) const {
        named_.insert(house);
        return rules::house_name(words, rules_, house);
    }
    std::string houses(const std::vector<House>& houses) const {
        return i18n::listed(words, houses, [&](House each) { return house(each); });
    }
    std::string all_of(const CellSet& cells) const { return i18n::cell_list(words, layout_, cells); }
    std::string any_of(const CellSet& cells) const { return i18n::cell_list(words, layout_, cells, i18n::Joint::any); }
    std::string all_of(DigitSet digits) const { return i18n::digit_list(words, digits); }
    std::string any_of(DigitSet digits) const { return i18n::digit_list(words, digits, i18n::Joint::any); }

    std::string one_digit_to_spare(const AlmostLockedSet& set) const;
    void add_sights(Sentences& text, const DigitPlaces& places) const;
    /// Names the cells that lose the digit because they see all of `seen`.
    std::string sight_of(Digit digit, const CellSet& seen) const;

    Sentences pivot_cases(const Wing& wing) const;

    /// A chain, and the numbers that its links go by.
    struct Numbered {
        const Chain& chain;
        std::string prefix;
        int first;

        std::string number(int index) const { return prefix + std::to_string(first + index); }
    };
    std::string claim(const Link& link) const;
    std::string reason_for(const Numbered& links, int index) const;
    void add_parts(std::vector<Part>& parts, const Proof& proof, const Part& host) const;
    Sentences moral_of(const Proof& proof, const Numbered& last) const;
    Sentences moral_of_ring(const Chain& ring) const;
    std::string strikes_between(const Link& one, const Link& other, std::vector<Candidate>& victims) const;

    const Catalog& words;
    const Ruleset& rules_;
    const Layout& layout_;
    const Step& step_;
    HouseSet& named_;
    bool within_chain_;
};

}  // namespace sudoku::logic
