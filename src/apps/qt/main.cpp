#include <QApplication>
#include <QCommandLineParser>

#include "main_window.hpp"

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName("sudoku-qt");
    QApplication::setApplicationVersion(SUDOKU_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("Play Sudoku in a window.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A puzzle in any usual format.", "[FILE]");
    parser.process(application);

    sudoku::window::MainWindow window;
    window.show();
    if (!parser.positionalArguments().empty()) window.open_file(parser.positionalArguments().front());
    return QApplication::exec();
}
