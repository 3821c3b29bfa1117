#include "main_window.hpp"

#include <QFile>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QVBoxLayout>
#include <array>

#include "new_game_dialog.hpp"
#include "sudoku/formats/reader.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/text/coaching.hpp"
#include "sudoku/text/reading.hpp"
#include "sudoku/text/steps.hpp"
#include "sudoku/text/techniques.hpp"

namespace sudoku::window {
namespace {

/// Reads no further than the first puzzle, however large the file.
Result<Grid, std::string> first_puzzle(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return text::located(path.toStdString(), 0, file.errorString().toStdString());
    formats::Reader reader;
    std::vector<formats::Entry> entries;
    while (entries.empty()) {
        const QByteArray block = file.read(65536);
        block.isEmpty() ? reader.finish(entries) : reader.feed(block.toStdString(), entries);
    }
    return text::playable_puzzle(entries.front(), path.toStdString());
}

}  // namespace

MainWindow::MainWindow() {
    setWindowTitle("Sudoku");
    setCentralWidget(new QWidget);
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(3 * fontMetrics().height());
    (new QVBoxLayout(centralWidget()))->addWidget(status_);
    add_menus();
    start_new({.stars = 1});
}

void MainWindow::add_menus() {
    QMenu* file = menuBar()->addMenu("&File");
    file->addAction("&New game...", QKeySequence::New, this,
                    [this] { ask_for_new_game(this, [this](const generate::Order& order) { start_new(order); }); });
    file->addAction("&Open...", QKeySequence::Open, this, &MainWindow::ask_for_file);
    file->addAction("&Quit", QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    QMenu* game = menuBar()->addMenu("&Game");
    undo_ = game->addAction("&Undo", QKeySequence::Undo, this, [this] { show_turn(game::undo_turn(game_)); });
    redo_ = game->addAction("&Redo", QKeySequence::Redo, this, [this] { show_turn(game::redo_turn(game_)); });
    game->addAction("&Hint", QKeySequence(Qt::CTRL | Qt::Key_H), this, &MainWindow::give_hint);
    game->addAction("&Solve", this, &MainWindow::show_solution);

    QMenu* options = menuBar()->addMenu("&Options");
    const auto add_option = [&](const QString& name) {
        QAction* option = options->addAction(name);
        option->setCheckable(true);
        option->setChecked(true);
        connect(option, &QAction::toggled, this, &MainWindow::refresh);
        return option;
    };
    lock_clues_ = add_option("Lock clues");
    legal_only_ = add_option("Legal digits only");
    check_moves_ = add_option("Check moves");
}

void MainWindow::ask_for_file() {
    auto* dialog = new QFileDialog(this, "Open a puzzle");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::open_file);
    dialog->open();
}

void MainWindow::open_file(const QString& path) {
    const Result<Grid, std::string> puzzle = first_puzzle(path);
    puzzle ? start(*puzzle) : tell("Cannot open the puzzle", puzzle.error());
}

void MainWindow::start_new(const generate::Order& order) {
    if (const auto puzzle = generate::make_promptly(order, QRandomGenerator::system()->generate64()))
        start(puzzle->clues);
}

void MainWindow::start(const Grid& puzzle) {
    game_ = game::Game(puzzle, game::Mode::free);
    delete board_;
    board_ = new BoardWidget(puzzle.shape(), [this](Cell cell, Digit digit) { choose(cell, digit); });
    static_cast<QVBoxLayout*>(centralWidget()->layout())->insertWidget(0, board_, 1);
    show_turn({});
    if (const auto first_open = game::resume_at(game_, {game::Turn::Kind::played})) board_->focus_cell(*first_open);
}

void MainWindow::choose(Cell cell, Digit digit) {
    const bool clue = game_.puzzle()[cell] != blank;
    const game::Turn turn =
        clue ? game::play_together(game_, std::array{game::Move{cell, blank, game::Move::Kind::clear_clue}})
             : game::set_cell(game_, cell, digit, check_moves_->isChecked());
    show_turn(turn);
    const text::Outcome outcome = text::describe(game_, turn);
    if (turn.illegal() || game_.solved()) tell(QString::fromStdString(outcome.headline), outcome.whole());
}

void MainWindow::give_hint() {
    std::vector<logic::Step> steps;
    const coach::Hint hint = coach::find_next_digit(game_, &steps);
    if (hint.kind != coach::Hint::Kind::step)
        return status_->setText(QString::fromStdString(text::describe(game_, hint).whole()));
    // There are no marks here to strike, so the steps that lead up to the digit are given in short.
    std::string message;
    for (const logic::Step& step : steps) {
        const std::string reason =
            &step == &steps.back() ? text::describe(game_.shape(), step) : text::conclusion(game_.shape(), step) + ". ";
        message.append(text::technique_name(step.technique)).append(": ").append(reason);
    }
    status_->setText(QString::fromStdString(message));
    board_->focus_cell(hint.step.placements.front().cell);
}

void MainWindow::show_solution() {
    const coach::Diagnosis diagnosis = coach::diagnose(game_);
    if (diagnosis.has_solution()) return show_turn(coach::reveal_all(game_, diagnosis));
    status_->setText(QString::fromStdString(text::describe(game_, diagnosis).whole()));
}

void MainWindow::show_turn(const game::Turn& turn) {
    status_->setText(QString::fromStdString(text::describe(game_, turn).whole()));
    refresh();
}

void MainWindow::refresh() {
    board_->show_game(game_, {lock_clues_->isChecked(), legal_only_->isChecked()});
    undo_->setEnabled(game_.can_undo());
    redo_->setEnabled(game_.can_redo());
}

void MainWindow::tell(const QString& title, const std::string& message) {
    auto* box =
        new QMessageBox(QMessageBox::Information, title, QString::fromStdString(message), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace sudoku::window
