#pragma once

#include <QAction>
#include <QLabel>
#include <QMainWindow>
#include <QScrollArea>
#include <optional>

#include "board_widget.hpp"
#include "sudoku/generate/generate.hpp"
#include "sudoku/play/view.hpp"

namespace sudoku::window {

class MainWindow : public QMainWindow {
public:
    /// Starts with an easy 9x9 puzzle. `words` must outlive it.
    explicit MainWindow(const Catalog& words = Catalog::english());

    /// A file that cannot be played gives a message, and leaves the game as it was.
    void open_file(const QString& path);

private:
    void add_text_strip();
    void add_menus();
    void ask_for_file();
    void start_new(const generate::Order& order);
    void start(const Grid& puzzle);
    void choose(Cell cell, Digit digit);
    /// Applies it, and shows what came of it.
    void act(play::Command command);
    void refresh();
    void tell(std::string_view title, std::string_view message);

    const Catalog& words_;
    game::Game game_{Grid()};
    std::optional<play::View> view_;  ///< Of the last turn.
    BoardWidget* board_ = nullptr;
    QScrollArea* text_strip_ = new QScrollArea;
    QLabel* status_ = new QLabel;
    QLabel* rules_ = new QLabel;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* lock_clues_ = nullptr;
    QAction* legal_only_ = nullptr;
    QAction* check_moves_ = nullptr;
};

}  // namespace sudoku::window
