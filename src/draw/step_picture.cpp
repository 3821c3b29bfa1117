#include "sudoku/draw/step_picture.hpp"

#include <cmath>
#include <string>

#include "sudoku/core/notation.hpp"
#include "sudoku/draw/grid_picture.hpp"

namespace sudoku::draw {
namespace {

using logic::Family;

struct Point {
    double x;
    double y;

    std::string text() const { return std::to_string(std::lround(x)) + ' ' + std::to_string(std::lround(y)); }
};

class Canvas {
public:
    Canvas(html::Writer& out, const Shape& shape)
        : out_(out), shape_(shape), pitch_((cell_side - 6) / shape.box_columns()) {}

    /// Candidates stand as on a keypad.
    Point spot(Candidate candidate) const {
        const int across = shape_.box_columns();
        const int row = (candidate.digit - 1) / across;
        const int column = (candidate.digit - 1) % across;
        return {(shape_.column(candidate.cell) + 0.5) * cell_side + (column - (across - 1) / 2.0) * pitch_,
                (shape_.row(candidate.cell) + 0.5) * cell_side + (row - (shape_.box_rows() - 1) / 2.0) * pitch_};
    }

    Point spot(const CellSet& group, Digit digit) const {
        Point middle{0, 0};
        for (const Cell cell : group)
            middle = {middle.x + spot({cell, digit}).x / group.size(), middle.y + spot({cell, digit}).y / group.size()};
        return middle;
    }

    void ring(Candidate candidate, std::string_view css_class) {
        const Point at = spot(candidate);
        out_.put<R"(<circle class="{}" cx="{}" cy="{}" r="{}"/>)">(css_class, static_cast<int>(at.x),
                                                                   static_cast<int>(at.y), pitch_ / 2);
    }

    void strike(Candidate candidate) {
        const Point at = spot(candidate);
        const double reach = pitch_ * 0.4;
        ring(candidate, "gone");
        out_.put<R"(<path class="strike" d="M{} {}"/>)">(Point{at.x - reach, at.y + reach}.text(),
                                                         Point{at.x + reach, at.y - reach}.text());
    }

    void candidates(const logic::Position& position) {
        out_.put<R"(<g class="candidates" font-size="{}">)">(pitch_ * 5 / 6);
        for (const Cell cell : position.open_cells()) {
            for (const Digit digit : position.candidates(cell)) {
                const Point at = spot({cell, digit});
                out_.put<R"(<text x="{}" y="{}">{}</text>)">(static_cast<int>(at.x),
                                                             static_cast<int>(at.y + pitch_ * 0.3), symbol_of(digit));
            }
        }
        out_.put<"</g>">();
    }

    /// Bowed, so that it passes beside the candidates in line with it. Solid if it makes something true.
    void arrow(Point from, Point to, bool forces) {
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        if (length < cell_side / 2.0) return;
        const Point along{(to.x - from.x) / length, (to.y - from.y) / length};
        const auto offset = [&](Point base, double ahead, double aside) {
            return Point{base.x + along.x * ahead - along.y * aside, base.y + along.y * ahead + along.x * aside};
        };
        const Point tip = offset(to, -pitch_ / 2.0, 2);
        out_.put<R"(<path class="{}" d="M{}Q{} {}"/><path class="head" d="M{} {} {}z"/>)">(
            forces ? "strong" : "weak", offset(from, pitch_ / 2.0, 2).text(),
            offset(from, length / 2, 4 + length / 14).text(), tip.text(), tip.text(), offset(tip, -9, 6).text(),
            offset(tip, -10, -2).text());
    }

    void chains(const logic::Step& step) {
        for (const logic::Chain& chain : step.chains) {
            for (const logic::Link& link : chain) {
                ring(link.candidate, link.holds ? "on" : "off");
                for (const int cause : link.causes)
                    arrow(spot(chain[cause].candidate), spot(link.candidate), link.holds);
            }
        }
    }

    void pattern(const logic::Position& position, const logic::Step& step) {
        for (const Cell cell : step.cells) {
            for (const Digit digit : position.candidates(cell) & step.digits) ring({cell, digit}, "on");
        }
        if (logic::info(step.technique).family != Family::strong_links) return;
        for (std::size_t i = 1; i < step.groups.size(); ++i)
            arrow(spot(step.groups[i - 1], step.digits.front()), spot(step.groups[i], step.digits.front()), i % 2 == 1);
    }

    void large_digit(Candidate candidate) {
        out_.put<R"(<text class="answer" x="{}" y="{}">{}</text>)">(
            shape_.column(candidate.cell) * cell_side + cell_side / 2, shape_.row(candidate.cell) * cell_side + 43,
            symbol_of(candidate.digit));
    }

    void circle_cell(Cell cell) {
        out_.put<R"(<circle class="witness" cx="{}" cy="{}" r="24"/>)">(shape_.column(cell) * cell_side + cell_side / 2,
                                                                        shape_.row(cell) * cell_side + cell_side / 2);
    }

private:
    html::Writer& out_;
    const Shape& shape_;
    int pitch_;
};

CellSet cells_of(const Shape& shape, const std::vector<Unit>& units) {
    CellSet cells;
    for (const Unit unit : units) cells |= shape.cell_set(unit);
    return cells;
}

/// The digits on the board that bar a hidden single from the other open cells of its unit, if they alone do.
std::optional<CellSet> witnesses_of(const logic::Position& position, const logic::Step& step) {
    if (logic::info(step.technique).family != Family::single || step.units.empty()) return std::nullopt;
    CellSet open = (position.open_cells() & position.shape().cell_set(step.units.front())) - step.cells;
    CellSet witnesses;
    for (Cell cell = 0; cell < position.shape().cell_count(); ++cell) {
        if (position.grid()[cell] != step.digits.front() || !open.meets(position.shape().peers(cell))) continue;
        witnesses.insert(cell);
        open -= position.shape().peers(cell);
    }
    return open.empty() ? std::optional(witnesses) : std::nullopt;
}

}  // namespace

void write_tint(html::Writer& out, const Shape& shape, const CellSet& cells, std::string_view css_class) {
    const std::string side = std::to_string(cell_side);
    const std::string square = 'h' + side + 'v' + side + "h-" + side + 'z';
    std::string path;
    for (const Cell cell : cells) {
        path.append("M")
            .append(std::to_string(shape.column(cell) * cell_side))
            .append(" ")
            .append(std::to_string(shape.row(cell) * cell_side))
            .append(square);
    }
    if (!path.empty()) out.put<R"(<path class="{}" d="{}"/>)">(css_class, path);
}

void write_whereabouts(html::Writer& out, const Shape& shape, const logic::Step& step) {
    const Family family = logic::info(step.technique).family;
    CellSet cells = family <= Family::strong_links && !step.units.empty() ? cells_of(shape, step.units) : step.cells;
    if (!step.chains.empty()) cells = {step.chains.front().front().candidate.cell};
    write_tint(out, shape, cells, "tint");
}

void write_evidence(html::Writer& out, const logic::Position& position, const logic::Step& step) {
    const Shape& shape = position.shape();
    Canvas canvas(out, shape);
    write_tint(out, shape, cells_of(shape, step.units), "tint");
    CellSet pattern = step.cells;
    for (const CellSet& group : step.groups) pattern |= group;
    write_tint(out, shape, pattern, "tint");
    if (const std::optional<CellSet> witnesses = witnesses_of(position, step)) {
        for (const Cell cell : *witnesses) canvas.circle_cell(cell);
        return canvas.large_digit(step.placements.front());
    }
    step.chains.empty() ? canvas.pattern(position, step) : canvas.chains(step);
    for (const Candidate candidate : step.eliminations) canvas.strike(candidate);
    for (const Candidate candidate : step.placements) {
        canvas.ring(candidate, "on");
        canvas.circle_cell(candidate.cell);
    }
    canvas.candidates(position);
}

}  // namespace sudoku::draw
