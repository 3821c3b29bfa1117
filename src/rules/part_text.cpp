#include "part_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sudoku/core/notation.hpp"

namespace sudoku::rules {
namespace {

/// A letter is free again after its cage's last cell, so 81 cells never need more than 41.
constexpr std::string_view cage_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr char uncaged = '.';
constexpr char between_lines = '.';

/// From 1 to `size`; else 0.
int number_of(char symbol, int size) {
    const int number = digit_of(symbol).value_or(0);
    return number <= size ? number : 0;
}

bool read_regions(std::string_view symbols, Plan& plan) {
    std::vector<int> numbers;
    for (const char symbol : symbols) numbers.push_back(number_of(symbol, plan.size));
    if (std::ssize(numbers) != plan.size * plan.size || std::ranges::count(numbers, 0) > 0) return false;
    plan.set_regions(std::move(numbers));
    return true;
}

/// A letter for each cell. A number before a letter starts a new cage with that value.
bool read_cages(const Rule& rule, std::string_view symbols, Plan& plan) {
    constexpr int beyond_any_value = 1000;
    constexpr int no_value = -1;
    std::array<std::size_t, cage_letters.size()> number_of_letter{};  // In the plan, from 1.
    int value = no_value;
    Cell cell = 0;
    for (const char symbol : symbols) {
        if (symbol >= '0' && symbol <= '9') {
            value = std::max(value, 0) * 10 + symbol - '0';
            if (value >= beyond_any_value) return false;
            continue;
        }
        if (cell == plan.size * plan.size) return false;
        if (symbol != uncaged || value != no_value) {
            const std::size_t letter = cage_letters.find(symbol);
            if (letter == std::string_view::npos) return false;
            if (value != no_value) {
                plan.add(rule, {}, std::vector{value});
                plan.constraints.back().cells.reserve(static_cast<std::size_t>(plan.size));
                number_of_letter[letter] = plan.constraints.size();
            }
            if (number_of_letter[letter] == 0) return false;
            plan.constraints[number_of_letter[letter] - 1].cells.push_back(cell);
        }
        value = no_value;
        ++cell;
    }
    return cell == plan.size * plan.size && value == no_value;
}

void append_cages(std::string& out, std::span<const Constraint> cages, const Layout& layout) {
    std::array<char, max_cells> letters{};
    letters.fill(uncaged);
    std::array<Cell, cage_letters.size()> free_from{};
    auto next = cages.begin();
    for (Cell cell = 0; cell < layout.cell_count(); ++cell) {
        if (next != cages.end() && next->cells.front() == cell) {
            auto* const free = std::ranges::find_if(free_from, [&](Cell from) { return from <= cell; });
            *free = next->cells.back() + 1;
            for (const Cell member : next->cells) letters[member] = cage_letters[free - free_from.begin()];
            out += std::to_string(next->values.front());
            ++next;
        }
        out += letters[cell];
    }
}

/// A row and a column for each cell.
bool read_lines(const Rule& rule, std::string_view symbols, Plan& plan) {
    while (true) {
        const std::size_t end = symbols.find(between_lines);
        const std::string_view line = symbols.substr(0, end);
        if (line.empty() || line.size() % 2 != 0) return false;
        std::vector<Cell> cells;
        for (std::size_t at = 0; at < line.size(); at += 2) {
            const int row = number_of(line[at], plan.size);
            const int column = number_of(line[at + 1], plan.size);
            if (row == 0 || column == 0) return false;
            cells.push_back((row - 1) * plan.size + column - 1);
        }
        plan.add(rule, std::move(cells));
        if (end == std::string_view::npos) return true;
        symbols.remove_prefix(end + 1);
    }
}

void append_lines(std::string& out, std::span<const Constraint> lines, const Layout& layout) {
    for (const Constraint& line : lines) {
        if (&line != &lines.front()) out += between_lines;
        for (const Cell cell : line.cells) out += {symbol_of(layout.row(cell) + 1), symbol_of(layout.column(cell) + 1)};
    }
}

}  // namespace

bool read_part(const Rule& rule, std::string_view symbols, Plan& plan) {
    switch (rule.shape) {
        case Shape::grid: break;
        case Shape::regions: return read_regions(symbols, plan);
        case Shape::cage: return read_cages(rule, symbols, plan);
        case Shape::line: return read_lines(rule, symbols, plan);
    }
    plan.add(rule);
    return symbols.empty();
}

void append_part(std::string& out, std::span<const Constraint> constraints, const Layout& layout) {
    switch (constraints.front().rule->shape) {
        case Shape::grid: break;
        case Shape::regions: out += regions_text(layout); break;
        case Shape::cage: append_cages(out, constraints, layout); break;
        case Shape::line: append_lines(out, constraints, layout); break;
    }
}

}  // namespace sudoku::rules
