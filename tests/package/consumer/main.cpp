#include <iostream>

#include <sudoku/engine/engine.hpp>

int main() {
    namespace engine = sudoku::engine;
    const std::string puzzle = engine::generate(9, 3, 2026);
    std::cout << puzzle << '\n' << engine::solve(puzzle).solution << '\n';
    std::cout << engine::rate(puzzle)->stars << " stars\n" << engine::explain(puzzle).front().text << '\n';
}
