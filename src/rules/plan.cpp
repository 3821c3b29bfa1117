#include "sudoku/rules/plan.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "sudoku/core/sums.hpp"

namespace sudoku::rules {
namespace {

using Fault = PlanFault::Kind;

/// Numbers the regions from 0 in the order of their first cells.
void renumber(std::vector<int>& labels) {
    std::vector<int> seen;
    for (int& label : labels) {
        const auto number = static_cast<int>(std::ranges::find(seen, label) - seen.begin());
        if (number == std::ssize(seen)) seen.push_back(label);
        label = number;
    }
}

bool gives_usual_boxes(const Constraint& constraint, const Layout& bare) {
    if (constraint.rule->shape != Shape::regions || !bare.has_boxes()) return false;
    if (std::ssize(constraint.values) != bare.cell_count()) return false;
    for (Cell cell = 0; cell < bare.cell_count(); ++cell) {
        if (constraint.values[cell] != bare.index(bare.region_of(cell))) return false;
    }
    return true;
}

void normalise(std::vector<Constraint>& constraints, const Layout& bare) {
    for (Constraint& constraint : constraints) {
        if (constraint.rule->shape == Shape::cage) std::ranges::sort(constraint.cells);
        if (constraint.rule->shape == Shape::regions) renumber(constraint.values);
    }
    std::erase_if(constraints, [&](const Constraint& each) { return gives_usual_boxes(each, bare); });
    std::ranges::sort(constraints, [](const Constraint& left, const Constraint& right) {
        if (left.rule == right.rule) return std::tie(left.cells, left.values) < std::tie(right.cells, right.values);
        return std::ranges::find(all_rules, left.rule) < std::ranges::find(all_rules, right.rule);
    });
    // A cage that stands twice is more likely a mistake than a repeat, so it is left to be refused.
    const auto repeats = std::ranges::unique(constraints, [](const Constraint& left, const Constraint& right) {
        return left == right && left.rule->shape != Shape::cage;
    });
    constraints.erase(repeats.begin(), repeats.end());
}

/// Checks constraints one after the other against their shapes.
class ShapeCheck {
public:
    explicit ShapeCheck(int size) : size_(size) {}

    std::optional<PlanFault> fault_in(const Constraint& constraint) {
        const auto is_outside = [&](Cell cell) { return cell < 0 || cell >= size_ * size_; };
        if (std::ranges::any_of(constraint.cells, is_outside)) return PlanFault{Fault::outside, size_};
        switch (constraint.rule->shape) {
            case Shape::grid: break;
            case Shape::regions: return fault_in_regions(constraint.values);
            case Shape::cage: return fault_in_cage(constraint);
            case Shape::line: return fault_in_line(constraint);
        }
        return std::nullopt;
    }

private:
    std::optional<PlanFault> fault_in_regions(const std::vector<int>& regions) const {
        if (std::ssize(regions) != size_ * size_) return PlanFault{Fault::outside, size_};
        for (int region = 0; region < size_; ++region) {
            const auto count = static_cast<int>(std::ranges::count(regions, region));
            const auto first = static_cast<Cell>(std::ranges::find(regions, region) - regions.begin());
            if (count != size_) return PlanFault{Fault::region_size, size_, first, count};
        }
        return std::nullopt;
    }

    std::optional<PlanFault> fault_in_cage(const Constraint& cage) {
        if (cage.cells.empty()) return PlanFault{Fault::outside, size_};
        for (const Cell cell : cage.cells) {
            if (caged_.contains(cell)) return PlanFault{Fault::cage_overlap, size_, cell};
            caged_.insert(cell);
        }
        return std::nullopt;
    }

    std::optional<PlanFault> fault_in_line(const Constraint& line) {
        if (line.cells.empty()) return PlanFault{Fault::outside, size_};
        if (++lines_ > max_lines) return PlanFault{Fault::too_many_lines, size_};
        if (line.cells.size() == 1 || std::ssize(line.cells) > size_)
            return PlanFault{.kind = Fault::line_length, .size = size_, .cell = line.cells.front(), .rule = line.rule};
        for (const Cell cell : line.cells) {
            if (std::ranges::count(line.cells, cell) > 1)
                return PlanFault{.kind = Fault::line_returns, .size = size_, .cell = cell, .rule = line.rule};
        }
        return std::nullopt;
    }

    int size_;
    CellSet caged_;
    int lines_ = 0;
};

std::optional<PlanFault> fault_in(const Plan& plan) {
    for (const Constraint& constraint : plan.constraints) {
        if (!constraint.rule->sizes.contains(plan.size))
            return PlanFault{.kind = Fault::rule_size, .size = plan.size, .rule = constraint.rule};
    }
    ShapeCheck check(plan.size);
    for (const Constraint& constraint : plan.constraints) {
        if (const std::optional<PlanFault> fault = check.fault_in(constraint)) return fault;
    }
    return std::nullopt;
}

std::optional<PlanFault> fault_in(const Primitives& primitives, const Layout& bare) {
    if (primitives.regions.empty() && !bare.has_boxes()) return PlanFault{Fault::needs_regions, bare.size()};
    for (const Sum& sum : primitives.sums) {
        if (sets_with_sum(bare.size(), sum.cells.size(), sum.total).empty())
            return PlanFault{Fault::impossible_sum, bare.size(), sum.cells.front(), sum.cells.size(), sum.total};
    }
    return std::nullopt;
}

}  // namespace

Plan Plan::of(const Ruleset& rules) {
    return {rules.size(), {rules.constraints().begin(), rules.constraints().end()}};
}

void Plan::add(const Rule& rule, std::vector<Cell> cells, std::vector<int> values) {
    constraints.push_back({&rule, std::move(cells), std::move(values)});
}

void Plan::add(const Rule& rule, const CellSet& cells, int value) {
    add(rule, cells.list(), {value});
}

void Plan::set_regions(std::vector<int> label_of_each_cell) {
    remove(jigsaw);
    add(jigsaw, {}, std::move(label_of_each_cell));
}

void Plan::remove(const Rule& rule) {
    std::erase_if(constraints, [&](const Constraint& each) { return each.rule == &rule; });
}

Result<std::shared_ptr<const Ruleset>, PlanFault> compile(Plan plan) {
    const Ruleset* bare = Ruleset::bare(plan.size);
    if (bare == nullptr) return PlanFault{Fault::size, plan.size};
    normalise(plan.constraints, bare->layout());
    if (const std::optional<PlanFault> fault = fault_in(plan)) return *fault;

    Primitives primitives;
    for (const Constraint& each : plan.constraints) each.rule->compile(each, bare->layout(), primitives);
    if (const std::optional<PlanFault> fault = fault_in(primitives, bare->layout())) return *fault;
    // A classic ruleset needs no owner, and grids without one are cheaper to copy.
    if (plan.constraints.empty()) return std::shared_ptr<const Ruleset>(std::shared_ptr<const Ruleset>(), bare);
    return std::make_shared<const Ruleset>(bare->layout(), std::move(plan.constraints), std::move(primitives));
}

std::span<const Constraint> constraints_of(const Ruleset& rules, const Rule& rule) {
    const std::span<const Constraint> all = rules.constraints();
    const auto first = std::ranges::find(all, &rule, &Constraint::rule);
    const auto count = std::ranges::count(all, &rule, &Constraint::rule);
    return all.subspan(static_cast<std::size_t>(first - all.begin()), static_cast<std::size_t>(count));
}

CellSet cell_set_of(const Constraint& constraint) {
    CellSet cells;
    for (const Cell cell : constraint.cells) cells.insert(cell);
    return cells;
}

}  // namespace sudoku::rules
