#include "rule_painter.hpp"

#include <QPainterPath>
#include <algorithm>

#include "qt_text.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/rule_marks.hpp"

namespace sudoku::window {
namespace {

/// The marks of rules have only straight lines.
QPainterPath straight_path(const scene::Path& path) {
    using Kind = scene::Path::Segment::Kind;
    QPainterPath result;
    for (const scene::Path::Segment& segment : path.segments) {
        if (segment.kind == Kind::move) result.moveTo(segment.to.x, segment.to.y);
        if (segment.kind == Kind::line) result.lineTo(segment.to.x, segment.to.y);
    }
    return result;
}

}  // namespace

QColor shade_in(const QPalette& palette) {
    constexpr int step = 45;
    const QColor base = palette.color(QPalette::Base);
    const int lightness = base.lightness() + (base.lightness() > 127 ? -step : step);
    return QColor::fromHsl(base.hslHue(), base.hslSaturation(), lightness);
}

void paint_rules(QPainter& painter, const QPalette& palette, const Ruleset& rules, const QRectF& area) {
    scene::Scene scene = rules::blank_overlay(rules.layout());
    rules::add_rule_marks(scene, rules);
    // Only places are stretched with the window, so that lines and sums keep their shape.
    QTransform place;
    place.translate(area.left(), area.top())
        .scale(area.width() / scene.bounds.width, area.height() / scene.bounds.height);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const scene::Shape& shape : scene.shapes) {
        if (const auto* sum = std::get_if<scene::Text>(&shape)) {
            QFont font = painter.font();
            font.setPixelSize(std::max(1, qRound(sum->size * std::min(place.m11(), place.m22()))));
            font.setBold(true);
            painter.setFont(font);
            painter.setPen(palette.color(QPalette::WindowText));
            const QPointF half_width(painter.fontMetrics().horizontalAdvance(qt_text(sum->text)) / 2.0, 0);
            painter.drawText(place.map(QPointF(sum->anchor.x, sum->anchor.y)) - half_width, qt_text(sum->text));
        } else if (const auto& path = std::get<scene::Path>(shape); path.role == scene::Role::shade) {
            painter.fillPath(place.map(straight_path(path)), shade_in(palette));
        } else {
            const Qt::PenStyle style = path.role == scene::Role::cage ? Qt::DashLine : Qt::SolidLine;
            painter.strokePath(place.map(straight_path(path)), QPen(palette.windowText(), 1, style));
        }
    }
}

}  // namespace sudoku::window
