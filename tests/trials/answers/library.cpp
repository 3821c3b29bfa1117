// Calls every function of the installed library on each puzzle of standard input, and prints the results.
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "sudoku/engine/engine.hpp"

namespace {

namespace engine = sudoku::engine;

void print_call(const char* name, const std::function<void()>& call) {
    std::cout << name << ": ";
    try {
        call();
    } catch (const std::invalid_argument& error) {
        std::cout << "refused: " << error.what();
    }
    std::cout << '\n';
}

void print_texts(const std::vector<std::string>& texts) {
    for (const std::string& text : texts) std::cout << text << ' ';
}

void print_steps(const std::vector<engine::Step>& steps) {
    for (const engine::Step& step : steps) {
        std::cout << '\n' << step.technique << ' ' << step.rating << " place ";
        print_texts(step.place);
        std::cout << "remove ";
        print_texts(step.remove);
        std::cout << step.text;
    }
}

void print_rating(const engine::Rating& rating) {
    std::cout << rating.value << ' ' << rating.stars << ' ' << rating.hardest << ' ' << rating.at_least << ' ';
}

void print_results_for(const std::string& puzzle) {
    print_call("read", [&] { print_texts(engine::read(puzzle)); });
    print_call("solve", [&] {
        const engine::Answer answer = engine::solve(puzzle);
        std::cout << static_cast<int>(answer.solutions) << ' ' << answer.solution;
    });
    print_call("count", [&] {
        const engine::Count count = engine::count(puzzle, 10);
        std::cout << count.solutions << ' ' << count.at_least;
    });
    print_call("rate", [&] { print_rating(engine::rate(puzzle).value_or(engine::Rating{})); });
    print_call("explain", [&] { print_steps(engine::explain(puzzle)); });
    print_call("analyse", [&] {
        const engine::Analysis analysis = engine::analyse(puzzle, {"1.2.1", true}).value_or(engine::Analysis{});
        print_rating(analysis.rating);
        std::cout << analysis.first_digit << ' ' << analysis.first_step << ' ';
        for (const auto& [technique, uses] : analysis.summary) std::cout << technique << ':' << uses << ' ';
        print_texts(analysis.eureka);
    });
    print_call("steps", [&] { print_steps(engine::steps({puzzle})); });
    print_call("hint", [&] {
        const engine::Hint hint = engine::hint(engine::hint({puzzle}).next);
        std::cout << hint.kind << ' ' << hint.text << ' ' << hint.next.grid << ' ';
        print_texts(hint.next.remove);
    });
    print_call("canonical", [&] { std::cout << engine::canonical(puzzle); });
    print_call("minimize", [&] { std::cout << engine::minimize(puzzle).value_or("none"); });
    print_call("to_json", [&] { std::cout << engine::to_json(puzzle); });
}

}  // namespace

int main() {
    for (std::string puzzle; std::getline(std::cin, puzzle);) print_results_for(puzzle);
    for (const int size : {4, 5, 6, 9}) {
        for (const int stars : {1, 3, 6})
            print_call("generate", [&] { std::cout << engine::generate(size, stars, 1); });
        for (const char* variant : {"", "killer", "windoku", "unknown"}) {
            engine::Order order;
            order.size = size;
            order.variant = variant;
            order.count = 2;
            print_call("generate_to_order", [&] { print_texts(engine::generate_to_order(order)); });
        }
    }
}
