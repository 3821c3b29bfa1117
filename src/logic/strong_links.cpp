// One digit. A strong link is a unit whose places for it fall into two groups, so one group holds it. Where links
// follow each other so that the facing groups share a unit, one of the two far ends holds the digit.
#include <algorithm>

#include "finder.hpp"

namespace sudoku::logic {
namespace {

struct End {
    CellSet cells;
    UnitSet units;  ///< Those that hold all its cells.
    CellSet seers;  ///< The digit's places outside the link's unit that see all its cells.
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
    LinkSearch(const Position& position, int length, Finds& finds)
        : position_(position), shape_(position.shape()), length_(length), finds_(finds) {
        for (int kind = 0; kind < 3; ++kind) {
            const Unit unit = shape_.unit(static_cast<UnitKind>(kind), 0);
            std::array<Places, max_units> shared{};
            for (int place = 0; place < shape_.size(); ++place) {
                for (const Unit other : shape_.units(shape_.cells(unit)[place])) shared[other].insert(place);
            }
            shared[unit] = {};
            std::ranges::copy_if(shared, std::back_inserter(segments_[kind]),
                                 [](Places places) { return !places.empty() && !places.single(); });
        }
    }

    void run(Digit digit) {
        digit_ = digit;
        links_.clear();
        if (position_.cells_with(digit).size() <= 2 * length_) return;
        for (Unit unit = 0; unit < shape_.unit_count(); ++unit) collect_links(unit);
        for (const StrongLink& link : links_) extend(link, {});
    }

private:
    /// Each way to cut the unit's places in two so that each part lies in one segment.
    void collect_links(Unit unit) {
        const Places places = position_.places(unit, digit_);
        if (places.empty() || places.single()) return;
        const Places first{places.front()};
        if ((places - first).single()) return add_link(unit, first, places - first, false);

        const std::vector<Places>& segments = segments_[static_cast<int>(shape_.kind(unit))];
        Places cut_before;
        for (const Places segment : segments) {
            const Places part = places & segment;
            const Places rest = places - segment;
            if (part.empty() || rest.empty() || rest == cut_before || part == cut_before) continue;
            if (std::ranges::none_of(segments, [&](Places other) { return other.includes(rest); })) continue;
            add_link(unit, part, rest, true);
            cut_before = part;
        }
    }

    void add_link(Unit unit, Places a, Places b, bool grouped) {
        const auto end_of = [&](Places places) {
            End end{{}, UnitSet::first(max_units) - UnitSet{unit}, position_.cells_with(digit_)};
            for (const int place : places) {
                const Cell cell = shape_.cells(unit)[place];
                end.cells.insert(cell);
                end.units &= shape_.unit_set(cell);
                end.seers &= shape_.peers(cell);
            }
            end.seers -= shape_.cell_set(unit);
            return end;
        };
        const End first = end_of(a);
        const End second = end_of(b);
        // Each end must face something: the next link, or a victim.
        if (first.seers.empty() || second.seers.empty()) return;
        links_.push_back({unit, first, second, grouped});
        links_.push_back({unit, second, first, grouped});
    }

    void extend(const StrongLink& link, CellSet used) {
        path_[depth_++] = &link;
        used |= link.from.cells | link.to.cells;
        if (!used.includes(path_[0]->from.seers)) {
            finds_.spend(static_cast<std::int64_t>(links_.size()) / 4);
            const bool last = depth_ + 1 == length_;
            for (const StrongLink& next : links_) {
                if ((link.to.units & next.from.units).empty()) continue;
                if (last && (next.unit < path_[0]->unit || !path_[0]->from.seers.meets(next.to.seers))) continue;
                if (used.meets(next.from.cells | next.to.cells) || finds_.done()) continue;
                path_[depth_] = &next;
                last ? conclude(used | next.from.cells | next.to.cells) : extend(next, used);
            }
        }
        --depth_;
    }

    void conclude(const CellSet& used) {
        const StrongLink& first = *path_[0];
        const StrongLink& last = *path_[length_ - 1];
        const CellSet victims = (first.from.seers & last.to.seers) - used;
        if (victims.empty()) return;

        Step step = classify();
        if (!finds_.wants(step.rating)) return;
        step.digits = {digit_};
        step.cells = used;
        for (int i = 0; i < length_; ++i) {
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
        for (int i = 0; i < length_; ++i) {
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
    std::array<std::vector<Places>, 3>
        segments_;  ///< For each kind of unit, the parts that it shares with another unit.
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
