#include "link_picture.hpp"

#include <span>

#include "sudoku/rules/grid_picture.hpp"

namespace sudoku::logic {
namespace {

using Links = std::span<const Link>;

/// With more, the arrows of earlier links would hide those of the one being told.
constexpr std::size_t longest_trail = 20;

/// Every chain, or only that of the last link, up to it.
std::vector<Links> links_up_to(const Proof& proof, int last) {
    if (last == 0) return {proof.chains.begin(), proof.chains.end()};
    auto left = static_cast<std::size_t>(last);
    for (const Chain& chain : proof.chains) {
        if (left <= chain.size()) return {Links(chain).first(left)};
        left -= chain.size();
    }
    return {};
}

void ring_group(CandidatePen& pen, const CellSet& cells, Digit digit, bool holds) {
    std::optional<Point> previous;
    for (const Cell cell : cells) {
        const Point at = pen.spot(Candidate{cell, digit});
        if (previous) pen.line(*previous, at, styles::join);
        previous = at;
        pen.ring({cell, digit}, holds ? styles::true_candidate : styles::false_candidate);
    }
}

void draw_arrow(CandidatePen& pen, const Link& from, const Link& to) {
    pen.arrow(pen.spot(from.cells, from.digit), pen.spot(to.cells, to.digit),
              to.holds ? styles::forcing_arrow : styles::barring_arrow);
}

}  // namespace

void tint_links(Scene& scene, const Layout& layout, const Proof& proof, int last) {
    for (const Links links : links_up_to(proof, last)) {
        CellSet cells;
        CellSet sets;
        for (const Link& link : last == 0 ? links : links.last(1)) {
            cells |= link.cells;
            sets |= link.pattern ? outline_of(link.pattern->evidence).cells : link.set;
        }
        if (last > 0 && links.back().house)
            rules::add_tint(scene, layout, layout.cell_set(*links.back().house) - sets, styles::tint);
        rules::add_tint(scene, layout, sets, styles::second_tint);
        rules::add_tint(scene, layout, cells - sets, last == 0 ? styles::tint : styles::strong_tint);
    }
}

void draw_links(CandidatePen& pen, const Proof& proof, int last) {
    for (const Links links : links_up_to(proof, last)) {
        for (const Link& link : links) ring_group(pen, link.cells, link.digit, link.holds);
        for (const Link& link : last == 0 || links.size() <= longest_trail ? links : links.last(1)) {
            for (const int cause : link.causes) draw_arrow(pen, links[cause], link);
        }
        if (last == 0 && proof.kind == Proof::Kind::ring) draw_arrow(pen, links.back(), links.front());
    }
}

void draw_links(CandidatePen& pen, const StrongLinks& path, int last) {
    std::optional<Point> last_end;
    for (int i = 0; i < std::ssize(path.links) && (last == 0 || i < last); ++i) {
        const StrongLinks::Link& link = path.links[i];
        ring_group(pen, link.from, path.digit, false);
        ring_group(pen, link.to, path.digit, true);
        const Point start = pen.spot(link.from, path.digit);
        if (last_end) pen.arrow(*last_end, start, styles::barring_arrow);
        last_end = pen.spot(link.to, path.digit);
        pen.arrow(start, *last_end, styles::forcing_arrow);
    }
}

}  // namespace sudoku::logic
