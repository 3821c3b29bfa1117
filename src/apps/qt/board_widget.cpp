#include "board_widget.hpp"

#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "sudoku/core/notation.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/text/board.hpp"

namespace sudoku::window {
namespace {

QGridLayout* tight_layout(QWidget* parent, int spacing) {
    auto* layout = new QGridLayout(parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(2, 2, 2, 2);
    return layout;
}

/// Besides the blank.
DigitSet digits_offered(const game::Game& game, Cell cell, Listing listing) {
    const Digit present = game.grid()[cell];
    if (game.puzzle()[cell] != blank || (present != blank && listing.legal_digits_only)) return {present};
    return listing.legal_digits_only ? game.legal_digits(cell) : game.shape().digits();
}

}  // namespace

BoardWidget::BoardWidget(const Shape& shape, Chosen chosen) : shape_(shape), chosen_(std::move(chosen)) {
    QGridLayout* whole = tight_layout(this, 5);
    std::vector<QGridLayout*> subgrids;
    for (int box = 0; box < shape.size(); ++box) {
        auto* frame = new QFrame;
        frame->setFrameStyle(QFrame::Box | QFrame::Plain);
        frame->setLineWidth(2);
        whole->addWidget(frame, box / shape.box_rows(), box % shape.box_rows());
        subgrids.push_back(tight_layout(frame, 2));
    }
    for (Cell cell = 0; cell < shape.cell_count(); ++cell) {
        boxes_.push_back(make_box(cell));
        subgrids[shape.box(cell)]->addWidget(boxes_.back(), shape.row(cell) % shape.box_rows(),
                                             shape.column(cell) % shape.box_columns());
        if (cell > 0) setTabOrder(boxes_[cell - 1], boxes_[cell]);
    }
}

QComboBox* BoardWidget::make_box(Cell cell) {
    auto* box = new QComboBox;
    box->setObjectName(QString::fromStdString(cell_name(shape_, cell)));
    box->setAccessibleName(QString::fromStdString(text::cell_place(shape_, cell)));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    box->setMinimumSize(shape_.size() > 9 ? QSize(46, 34) : QSize(54, 46));
    box->setMaxVisibleItems(max_size + 1);
    box->installEventFilter(this);
    connect(box, &QComboBox::currentIndexChanged, this,
            [this, box, cell] { chosen_(cell, box->currentData().toInt()); });
    return box;
}

void BoardWidget::show_game(const game::Game& game, Listing listing) {
    const CellSet clashing = game.clashing_cells();
    for (Cell cell = 0; cell < shape_.cell_count(); ++cell) {
        QComboBox* box = boxes_[cell];
        const bool clue = game.puzzle()[cell] != blank;
        const bool locked = clue && listing.lock_clues;
        const QSignalBlocker quiet(box);
        box->clear();
        if (!locked) box->addItem("", blank);
        for (const Digit digit : digits_offered(game, cell, listing)) box->addItem(QString(symbol_of(digit)), digit);
        box->setCurrentIndex(box->findData(game.grid()[cell]));
        box->setEnabled(!locked);
        box->setAccessibleDescription(QString(clue ? "clue" : "entry") + (clashing.contains(cell) ? ", clashes" : ""));

        QFont type = font();
        type.setPointSizeF(type.pointSizeF() * (shape_.size() > 9 ? 1.3 : 1.7));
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
        box->setPalette(colours);
    }
}

void BoardWidget::focus_cell(Cell cell) {
    boxes_[cell]->setFocus(Qt::TabFocusReason);
}

void BoardWidget::move_focus(Cell from, int rows, int columns) {
    const int size = shape_.size();
    for (int distance = 1; distance < size; ++distance) {
        const Cell cell = shape_.cell((shape_.row(from) + rows * distance + size) % size,
                                      (shape_.column(from) + columns * distance + size) % size);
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
    const std::optional<Digit> digit = typed_digit(shape_, press->text().toStdString());
    if (const int index = digit ? boxes_[cell]->findData(*digit) : -1; index >= 0) boxes_[cell]->setCurrentIndex(index);
    return digit.has_value();
}

}  // namespace sudoku::window
