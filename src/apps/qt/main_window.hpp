#pragma once

#include <QAction>
#include <QLabel>
#include <QMainWindow>

#include "board_widget.hpp"
#include "sudoku/game/turn.hpp"
#include "sudoku/generate/generate.hpp"

namespace sudoku::window {

class MainWindow : public QMainWindow {
public:
    /// Starts with an easy 9x9 puzzle.
    MainWindow();

    /// A file that cannot be played gives a message, and leaves the game as it was.
    void open_file(const QString& path);

private:
    void add_menus();
    void ask_for_file();
    void start_new(const generate::Order& order);
    void start(const Grid& puzzle);
    void choose(Cell cell, Digit digit);
    void give_hint();
    void show_solution();
    void show_turn(const game::Turn& turn);
    void refresh();
    void tell(const QString& title, const std::string& message);

    game::Game game_{Grid()};
    BoardWidget* board_ = nullptr;
    QLabel* status_ = new QLabel;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* lock_clues_ = nullptr;
    QAction* legal_only_ = nullptr;
    QAction* check_moves_ = nullptr;
};

}  // namespace sudoku::window
