#include "link_picture.hpp"

#include <span>

#include "sudoku/rules/grid_picture.hpp"

namespace sudoku::logic {
namespace {

using Links = std::span<const logic::Link>;

/// With more, the arrows of earlier links would hide those of the one being told.
constexpr std::size_t longest_trail = 20;

/// Every chain, or only that of the last link, up to it.
std::vector<Links> links_up_to(const logic::Proof& proof, int last) {
    if (last == 0) return {proof.chains.begin(), proof.chains.end()};
    auto left = static_cast<std::size_t>(last);
    for (const logic::Chain& chain : proof.chains) {
        if (left <= chain.size()) return {Links(chain).first(left)};
        left -= chain.size();
    }
    return {};
}

void ring_group(CandidatePen& pen, const CellSet& cells, Digit digit, bool holds) {
    std::optional<Point> previous;
    for (const Cell cell : cells) {
        const Point at = pen.spot(Candidate{cell, digit});
        if (previous) pen.line(*previous, at, Role::join);
        previous = at;
        pen.ring({cell, digit}, holds ? Role::true_candidate : Role::false_candidate);
    }
}

void draw_arrow(CandidatePen& pen, const logic::Link& from, const logic::Link& to) {
    pen.arrow(pen.spot(from.cells, from.digit), pen.spot(to.cells, to.digit), to.holds);
}

}  // namespace

void tint_links(Scene& scene, const Layout& layout, const logic::Proof& proof, int last) {
    for (const Links links : links_up_to(proof, last)) {
        CellSet cells;
        CellSet sets;
        for (const logic::Link& link : last == 0 ? links : links.last(1)) {
            cells |= link.cells;
            sets |= link.pattern ? logic::outline_of(link.pattern->evidence).cells : link.set;
        }
        if (last > 0 && links.back().house) rules::add_tint(scene, layout, layout.cell_set(*links.back().house) - sets);
        rules::add_tint(scene, layout, sets, Role::second_tint);
        rules::add_tint(scene, layout, cells - sets, last == 0 ? Role::tint : Role::strong_tint);
    }
}

void draw_links(CandidatePen& pen, const logic::Proof& proof, int last) {
    for (const Links links : links_up_to(proof, last)) {
        for (const logic::Link& link : links) ring_group(pen, link.cells, link.digit, link.holds);
        for (const logic::Link& link : last == 0 || links.size() <= longest_trail ? links : links.last(1)) {
            for (const int cause : link.causes) draw_arrow(pen, links[cause], link);
        }
        if (last == 0 && proof.kind == logic::Proof::Kind::ring) draw_arrow(pen, links.back(), links.front());
    }
}

void draw_links(CandidatePen& pen, const logic::StrongLinks& path, int last) {
    std::optional<Point> last_end;
    for (int i = 0; i < std::ssize(path.links) && (last == 0 || i < last); ++i) {
        const logic::StrongLinks::Link& link = path.links[i];
        ring_group(pen, link.from, path.digit, false);
        ring_group(pen, link.to, path.digit, true);
        const Point start = pen.spot(link.from, path.digit);
        if (last_end) pen.arrow(*last_end, start, false);
        last_end = pen.spot(link.to, path.digit);
        pen.arrow(start, *last_end, true);
    }
}

}  // namespace sudoku::logic
