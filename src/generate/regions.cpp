// Random regions often have no solution, and proving that is slow. So these start as the boxes of a solved grid, and
// trade only cells that hold the same digit: there is a solution at every moment.
#include <algorithm>

#include "grids.hpp"
#include "sudoku/core/meter.hpp"
#include "sudoku/rules/plan.hpp"
#include "sudoku/solve/solve.hpp"
#include "variants.hpp"

namespace sudoku::generate {
namespace {

/// From this size on, a region has room to differ more from a box, and can be too thin.
constexpr int large_region = 8;

class Regions {
public:
    explicit Regions(const Layout& boxes) : boxes_(boxes) {
        for (const House box : boxes.houses_of_kind(HouseKind::region)) regions_.push_back(boxes.cell_set(box));
        for (Cell cell = 0; cell < boxes.cell_count(); ++cell) {
            owner_[cell] = boxes.index(boxes.region_of(cell));
            beside_[cell] = neighbours_of(boxes, cell);
        }
    }

    std::vector<int> of_each_cell() const { return {owner_.begin(), owner_.begin() + boxes_.cell_count()}; }

    /// Tries each pair of cells with equal digits once.
    void trade(const Grid& solution, Random& random) {
        std::array<std::vector<Cell>, max_variant_size + 1> holding;
        for (Cell cell = 0; cell < solution.cell_count(); ++cell) holding[solution[cell]].push_back(cell);
        random.shuffle(holding);
        for (const std::vector<Cell>& cells : holding) {
            for (std::size_t i = 0; i < cells.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) try_trade(cells[i], cells[j], random);
            }
        }
    }

    /// No region is a line or nearly a box, and about a third of all cells have left their boxes.
    bool look_irregular() const {
        const int size = boxes_.size();
        int kept = 0;
        for (const CellSet& region : regions_) {
            const int in_box = most_in_one(HouseKind::region, region);
            if (in_box > size - (size < large_region ? 1 : 2)) return false;
            if (std::max(most_in_one(HouseKind::row, region), most_in_one(HouseKind::column, region)) == size)
                return false;
            kept += in_box;
        }
        return kept <= size * (size - size / 3);
    }

private:
    int most_in_one(HouseKind kind, const CellSet& region) const {
        std::array<int, max_variant_size> counts{};
        for (const Cell cell : region) ++counts[boxes_.houses(cell)[static_cast<int>(kind)] - boxes_.house(kind, 0)];
        return std::ranges::max(counts);
    }

    /// In one piece, and where it is large, with a block of four cells: a region that is all thread is hard to see.
    bool is_well_shaped(const CellSet& region) const {
        CellSet reached;
        int sides = 0;
        for (CellSet next{region.front()}; !next.empty(); next -= reached) {
            const Cell cell = next.front();
            reached.insert(cell);
            next |= beside_[cell] & region;
            sides += (beside_[cell] & region).size();
        }
        return reached == region && (boxes_.size() < large_region || sides / 2 >= boxes_.size());
    }

    void try_trade(Cell first, Cell second, Random& random) {
        CellSet& one = regions_[owner_[first]];
        CellSet& other = regions_[owner_[second]];
        if (!beside_[first].meets(other) || !beside_[second].meets(one)) return;
        const CellSet new_one = (one - CellSet{first}) | CellSet{second};
        const CellSet new_other = (other - CellSet{second}) | CellSet{first};
        if (!is_well_shaped(new_one) || !is_well_shaped(new_other)) return;
        // A step back towards boxes is rare, but it gets out of dead ends.
        constexpr int odds_against_step_back = 8;
        const auto boxiness = [&](const CellSet& region) { return most_in_one(HouseKind::region, region); };
        if (boxiness(new_one) + boxiness(new_other) > boxiness(one) + boxiness(other) &&
            random.below(odds_against_step_back) != 0)
            return;
        one = new_one;
        other = new_other;
        std::swap(owner_[first], owner_[second]);
    }

    const Layout& boxes_;
    std::vector<CellSet> regions_;
    std::array<int, max_variant_size * max_variant_size> owner_{};
    std::array<CellSet, max_variant_size * max_variant_size> beside_{};
};

/// Two thirds of the digits are placed again. With the rest in place the search is short, and it cannot fail.
Grid partly_solved_anew(const Grid& solution, Random& random) {
    DigitSet kept;
    while (kept.size() < solution.size() / 3) kept.insert(random.below(solution.size()) + 1);
    Grid start = solution;
    for (std::uint8_t& digit : start.digits()) digit = kept.contains(digit) ? digit : blank;
    const auto budget = static_cast<std::uint64_t>(solution.cell_count());
    const solve::Answer answer = solve::solve(start, {.limit = 1, .budget = budget, .seed = random.next()});
    return answer.count > 0 ? answer.solution : solution;
}

}  // namespace

std::optional<Grid> with_irregular_regions(Grid solution, Random& random) {
    constexpr int most_rounds = 60;
    constexpr Ticks price_of_cell_traded = 150;
    Regions regions(Ruleset::of_size(solution.size())->layout());
    rules::Plan plan = rules::Plan::of(solution.rules());
    for (int round = 0; round < most_rounds; ++round) {
        Meter::pay(solution.cell_count() * price_of_cell_traded);
        regions.trade(solution, random);
        plan.set_regions(regions.of_each_cell());
        solution = solution.under(**rules::compile(plan));
        if (regions.look_irregular()) return solution;
        // Other digits allow other trades.
        solution = partly_solved_anew(solution, random);
    }
    return std::nullopt;
}

}  // namespace sudoku::generate
