#pragma once

#include <QWidget>

#include "sudoku/scene/scene.hpp"

namespace sudoku::window {

/// Shows a scene, stretched to its size. What lies under it shows through, and gets the mouse.
class SceneWidget : public QWidget {
public:
    SceneWidget(scene::Scene scene, QWidget* parent);

    /// Where a box of the scene is shown.
    QRectF area_of(const scene::Box& box) const;
    /// The size at which a box of the scene is shown as large as `wanted`.
    QSize size_for(const scene::Box& box, QSize wanted) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTransform stretch() const;

    scene::Scene scene_;
};

}  // namespace sudoku::window
