#pragma once

#include <QComboBox>
#include <QWidget>
#include <functional>
#include <vector>

#include "scene_widget.hpp"
#include "sudoku/i18n/catalog.hpp"
#include "sudoku/play/view.hpp"

namespace sudoku::window {

struct Listing {
    bool lock_clues = true;
    bool legal_digits_only = true;
};

/// A combo box for each cell, with walls and the marks of any variant over them. It shows a view and reports choices,
/// and decides nothing.
class BoardWidget : public QWidget {
public:
    using Chosen = std::function<void(Cell, Digit)>;

    BoardWidget(const Catalog& words, const Grid& puzzle, Chosen chosen);

    void show_view(const play::View& view, Listing listing);
    void focus_cell(Cell cell);
    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const Layout& grid_layout() const { return puzzle_.layout(); }
    QComboBox* make_box(Cell cell);
    void show_cell(QComboBox& box, const play::CellView& shown, Listing listing) const;
    void move_focus(Cell from, int rows, int columns);

    const Catalog& words_;
    Grid puzzle_;
    Chosen chosen_;
    SceneWidget* drawing_;  ///< Lies over the boxes.
    std::vector<QComboBox*> boxes_;
};

}  // namespace sudoku::window
