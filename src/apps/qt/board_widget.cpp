#include "board_widget.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <utility>

#include "qt_text.hpp"
#include "rule_painter.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/grid_picture.hpp"
#include "sudoku/rules/rule_marks.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::window {
namespace {

constexpr int gap = 6;
constexpr int wall_width = 2;

/// Besides the blank.
DigitSet digits_offered(const game::Game& game, Cell cell, Listing listing) {
    const Digit present = game.grid()[cell];
    if (game.puzzle()[cell] != blank || (present != blank && listing.legal_digits_only)) return {present};
    return listing.legal_digits_only ? game.playable_digits(cell) : game.layout().digits();
}

std::string_view cell_state(const Catalog& words, bool clue, bool clashes) {
    if (clue) return clashes ? words("clue, clashes") : words("clue");
    return clashes ? words("entry, clashes") : words("entry");
}

}  // namespace

BoardWidget::BoardWidget(const Catalog& words, const Grid& puzzle, Chosen chosen)
    : words_(words), puzzle_(puzzle), chosen_(std::move(chosen)) {
    QSize smallest_cell = grid_layout().size() > 9 ? QSize(52, 40) : QSize(60, 52);
    if (!puzzle_.rules().sums().empty()) smallest_cell = QSize(66, 58);
    setMinimumSize(smallest_cell * grid_layout().size() + QSize(gap, gap));
    for (Cell cell = 0; cell < grid_layout().cell_count(); ++cell) {
        boxes_.push_back(make_box(cell));
        if (cell > 0) setTabOrder(boxes_[cell - 1], boxes_[cell]);
    }
}

QRect BoardWidget::area_of(Cell cell) const {
    const auto edge = [&](int length, int line) { return gap / 2 + (length - gap) * line / grid_layout().size(); };
    const int row = grid_layout().row(cell);
    const int column = grid_layout().column(cell);
    return {QPoint(edge(width(), column), edge(height(), row)),
            QPoint(edge(width(), column + 1) - 1, edge(height(), row + 1) - 1)};
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/) {
    for (Cell cell = 0; cell < grid_layout().cell_count(); ++cell) {
        const QRect area = area_of(cell);
        QMargins margins(gap / 2, gap / 2, gap / 2, gap / 2);
        if (!puzzle_.rules().sums().empty()) {
            // Within the cage's line, and below its sum.
            const int side = area.width() / 8;
            margins = {side, area.height() * (rules::corner_label_depth + 1) / rules::cell_side, side,
                       area.height() / 8};
        }
        boxes_[cell]->setGeometry(area - margins);
    }
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(QPen(palette().windowText(), wall_width));
    painter.save();
    paint_rules(painter, palette(), puzzle_.rules(), area_of(0) | area_of(grid_layout().cell_count() - 1));
    painter.restore();
    for (Cell cell = 0; cell < grid_layout().cell_count(); ++cell) {
        const int row = grid_layout().row(cell);
        const int column = grid_layout().column(cell);
        const QRectF around = area_of(cell);
        if (grid_layout().wall_above(row, column)) painter.drawLine(around.topLeft(), around.topRight());
        if (grid_layout().wall_above(row + 1, column)) painter.drawLine(around.bottomLeft(), around.bottomRight());
        if (grid_layout().wall_left_of(row, column)) painter.drawLine(around.topLeft(), around.bottomLeft());
        if (grid_layout().wall_left_of(row, column + 1)) painter.drawLine(around.topRight(), around.bottomRight());
    }
}

QComboBox* BoardWidget::make_box(Cell cell) {
    auto* box = new QComboBox(this);
    box->setObjectName(qt_text(cell_name(grid_layout(), cell)));
    box->setAccessibleName(qt_text(
        rules::with_surroundings(words_, puzzle_.rules(), cell, i18n::cell_place(words_, grid_layout(), cell))));
    box->setMaxVisibleItems(max_size + 1);
    box->installEventFilter(this);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, cell] { chosen_(cell, box->currentData().toInt()); });
    return box;
}

void BoardWidget::show_game(const game::Game& game, Listing listing) {
    const CellSet clashing = game.clashing_cells();
    const CellSet shaded = rules::shaded_cells(puzzle_.rules());
    for (Cell cell = 0; cell < grid_layout().cell_count(); ++cell) {
        QComboBox* box = boxes_[cell];
        const bool clue = game.puzzle()[cell] != blank;
        const bool locked = clue && listing.lock_clues;
        const QSignalBlocker quiet(box);
        box->clear();
        if (!locked) box->addItem("", blank);
        for (const Digit digit : digits_offered(game, cell, listing)) box->addItem(QString(symbol_of(digit)), digit);
        box->setCurrentIndex(box->findData(game.grid()[cell]));
        box->setEnabled(!locked);
        box->setAccessibleDescription(qt_text(cell_state(words_, clue, clashing.contains(cell))));
        if (const Sum* cage = puzzle_.rules().sum_at(cell))
            box->setToolTip(qt_text(play::possible_sets(words_, game, *cage)));

        QFont type = font();
        type.setPointSizeF(type.pointSizeF() * (grid_layout().size() > 9 ? 1.3 : 1.7));
        type.setBold(clue);
        type.setUnderline(clashing.contains(cell));
        box->setFont(type);
        // A locked clue stays as dark as ink.
        QPalette colours = palette();
        const QColor ink = clashing.contains(cell)
                               ? QColor(Qt::red)
                               : colours.color(QPalette::Active, clue ? QPalette::Text : QPalette::Link);
        for (const auto role : {QPalette::ButtonText, QPalette::Text, QPalette::WindowText})
            colours.setColor(role, ink);
        if (!clue) colours.setColor(QPalette::Button, colours.color(QPalette::Base));
        if (shaded.contains(cell)) colours.setColor(QPalette::Button, shade_in(colours));
        box->setPalette(colours);
    }
}

void BoardWidget::focus_cell(Cell cell) {
    boxes_[cell]->setFocus(Qt::TabFocusReason);
}

void BoardWidget::move_focus(Cell from, int rows, int columns) {
    const int size = grid_layout().size();
    for (int distance = 1; distance < size; ++distance) {
        const Cell cell = grid_layout().cell((grid_layout().row(from) + rows * distance + size) % size,
                                             (grid_layout().column(from) + columns * distance + size) % size);
        if (boxes_[cell]->isEnabled()) return focus_cell(cell);
    }
}

// Left to itself, a combo box would play a move for each arrow key and each notch of the wheel.
bool BoardWidget::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel) return true;
    if (event->type() != QEvent::KeyPress) return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if ((press->modifiers() & (Qt::AltModifier | Qt::ControlModifier)) != 0) return false;
    const auto cell = static_cast<Cell>(std::ranges::find(boxes_, watched) - boxes_.begin());
    switch (press->key()) {
        case Qt::Key_Up: move_focus(cell, -1, 0); return true;
        case Qt::Key_Down: move_focus(cell, 1, 0); return true;
        case Qt::Key_Left: move_focus(cell, 0, -1); return true;
        case Qt::Key_Right: move_focus(cell, 0, 1); return true;
        case Qt::Key_Backspace:
        case Qt::Key_Delete:
        case Qt::Key_0: boxes_[cell]->setCurrentIndex(0); return true;
        default: break;
    }
    const std::optional<Digit> digit = typed_digit(grid_layout(), press->text().toStdString());
    if (const int index = digit ? boxes_[cell]->findData(*digit) : -1; index >= 0) boxes_[cell]->setCurrentIndex(index);
    return digit.has_value();
}

}  // namespace sudoku::window
