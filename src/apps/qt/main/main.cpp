#include <QApplication>
#include <QCommandLineParser>
#include <iostream>

#include "main_window.hpp"
#include "qt_text.hpp"
#include "sudoku/core/printable.hpp"
#include "sudoku/i18n/system/languages.hpp"

namespace sudoku::window {
namespace {

int run(const QApplication& application) {
    const Catalog words = i18n::catalog_of_locale();
    QApplication::setLayoutDirection(words.right_to_left() ? Qt::RightToLeft : Qt::LeftToRight);
    QCommandLineParser parser;
    parser.setApplicationDescription(qt_text(words("Play Sudoku in a window.")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", qt_text(words("A puzzle in any usual format.")), "[FILE]");
    parser.process(application);

    MainWindow window(words);
    window.show();
    if (!parser.positionalArguments().empty()) window.open_file(parser.positionalArguments().front());
    return QApplication::exec();
}

}  // namespace
}  // namespace sudoku::window

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("sudoku-qt");
    QApplication::setApplicationVersion(SUDOKU_VERSION);
    try {
        return sudoku::window::run(application);
    } catch (const std::exception& failure) {
        std::cerr << "sudoku-qt: " << sudoku::printable(failure.what()) << '\n';
        return 2;
    }
}
