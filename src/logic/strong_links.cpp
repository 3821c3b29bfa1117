// One digit. A strong link is a unit whose places for it fall into two groups, so one group holds it. Where links
// follow each other so that the facing groups share a unit, one of the two far ends holds the digit.
#include <algorithm>

#include "finder.hpp"

namespace sudoku::logic {
namespace {

struct End {
    CellSet cells;
    UnitSet units;  ///< Those that hold all its cells.
    CellSet seers;  ///< The digit's other places that see all its cells.
};

/// In one direction.
struct StrongLink {
    Unit unit;
    End from;
    End to;
    bool grouped;
};

class LinkSearch {
public:
    LinkSearch(const Position& position, int length, Finds& finds) : position_(position), shape_(position.shape()), length_(length), finds_(finds) {}

    void run(Digit digit) {
        digit_ = digit;
        links_.clear();
        for (Unit unit = 0; unit < shape_.unit_count(); ++unit) collect_links(unit);
        for (const StrongLink& link : links_) extend(link, {});
    }

private:
    /// Each way to cut the places in two along a crossing unit, with both parts in line.
    void collect_links(Unit unit) {
        const int count = position_.places(unit, digit_).size();
        if (count < 2 || count > shape_.box_rows() + shape_.box_columns() + 1) return;
        const CellSet places = position_.cells_with(digit_) & shape_.cell_set(unit);
        if (count == 2) return add_link(unit, {places.front()}, places - CellSet{places.front()}, false);
        const std::size_t first_link = links_.size();
        UnitSet crossing;
        for (const Cell cell : places) crossing |= UnitSet{shape_.units(cell)[0], shape_.units(cell)[1], shape_.units(cell)[2]};
        for (const Unit other : crossing - UnitSet{unit}) {
            const CellSet part = places & shape_.cell_set(other);
            const CellSet rest = places - part;
            if (rest.empty() || common_units(shape_, rest).single()) continue;
            const auto same = [&](const StrongLink& link) { return link.from.cells == part; };
            if (std::none_of(links_.begin() + static_cast<std::ptrdiff_t>(first_link), links_.end(), same)) add_link(unit, part, rest, true);
        }
    }

    void add_link(Unit unit, const CellSet& a, const CellSet& b, bool grouped) {
        const auto end_of = [&](const CellSet& cells) {
            return End{cells, common_units(shape_, cells) - UnitSet{unit}, seeing_all(shape_, cells, position_.cells_with(digit_))};
        };
        const End first = end_of(a);
        const End second = end_of(b);
        links_.push_back({unit, first, second, grouped});
        links_.push_back({unit, second, first, grouped});
    }

    void extend(const StrongLink& link, CellSet used) {
        path_[depth_++] = &link;
        used |= link.from.cells | link.to.cells;
        if (depth_ == length_) {
            conclude(used);
        } else if (!(path_[0]->from.seers - used).empty()) {
            finds_.spend(static_cast<std::int64_t>(links_.size()) / 4);
            for (const StrongLink& next : links_) {
                if ((link.to.units & next.from.units).empty() || finds_.done()) continue;
                if (!used.meets(next.from.cells | next.to.cells)) extend(next, used);
            }
        }
        --depth_;
    }

    void conclude(const CellSet& used) {
        const StrongLink& first = *path_[0];
        const StrongLink& last = *path_[depth_ - 1];
        const CellSet victims = (first.from.seers & last.to.seers) - used;
        if (victims.empty() || first.unit > last.unit) return;

        Step step = classify();
        if (!finds_.wants(step.rating)) return;
        step.digits = {digit_};
        step.cells = used;
        for (int i = 0; i < depth_; ++i) {
            step.units.push_back(path_[i]->unit);
            step.groups.insert(step.groups.end(), {path_[i]->from.cells, path_[i]->to.cells});
            if (i > 0) step.covers.push_back((path_[i - 1]->to.units & path_[i]->from.units).front());
        }
        eliminate(step, position_, victims, step.digits);
        finds_.add(std::move(step));
    }

    /// Each further kind of unit adds 0.1, and groups add 0.3.
    Step classify() const {
        Places kinds;
        bool grouped = false;
        for (int i = 0; i < depth_; ++i) {
            kinds.insert(static_cast<int>(shape_.kind(path_[i]->unit)));
            grouped |= path_[i]->grouped;
        }
        const bool in_box = kinds.contains(static_cast<int>(UnitKind::box));
        const Rating extra = grouped ? 3 : kinds.size() - 1 + (in_box && kinds.single() ? 2 : 0);
        if (length_ > 2) {
            const Technique technique = length_ == 3 ? Technique::three_strong_links : Technique::four_strong_links;
            return {.technique = technique, .rating = info(technique).lowest + extra};
        }
        Technique technique = kinds.single() ? Technique::skyscraper : Technique::two_string_kite;
        if (in_box) technique = Technique::turbot_fish;
        if (grouped) technique = Technique::grouped_strong_links;
        return {.technique = technique, .rating = info(Technique::skyscraper).lowest + extra};
    }

    const Position& position_;
    const Shape& shape_;
    int length_;
    Finds& finds_;
    Digit digit_ = blank;
    std::vector<StrongLink> links_;
    std::array<const StrongLink*, 4> path_{};
    int depth_ = 0;
};

}  // namespace

void find_strong_links(const Position& position, Technique technique, Finds& finds) {
    LinkSearch search(position, pattern_size(technique), finds);
    for (Digit digit = 1; digit <= position.shape().size() && !finds.done(); ++digit) search.run(digit);
}

}  // namespace sudoku::logic
