#include "sudoku/rules/puzzle_text.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>

#include "sudoku/core/notation.hpp"
#include "sudoku/rules/kind.hpp"

namespace sudoku {
namespace {

using rules::Plan;
using rules::Rule;
using rules::Shape;
using TextFault = GridTextFault::Kind;

/// From version 1 on. They differ only in the rules that they can hold.
constexpr std::array<std::string_view, 2> text_versions = {"v1", "v2"};
constexpr char part_end = '_';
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

/// What follows a rule's letter depends on the rule's shape alone. False if the symbols are garbled.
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

/// The constraints are all those of one rule.
void append_part(std::string& out, std::span<const Constraint> constraints, const Layout& layout) {
    switch (constraints.front().rule->shape) {
        case Shape::grid: break;
        case Shape::regions: out += regions_text(layout); break;
        case Shape::cage: append_cages(out, constraints, layout); break;
        case Shape::line: append_lines(out, constraints, layout); break;
    }
}

/// The cells are the end of `text`, from `start` on.
Result<Grid, GridTextFault> parse_cells(const Ruleset& rules, std::string_view text, std::size_t start) {
    const std::string_view cells = text.substr(start);
    Grid grid(rules);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        const std::optional<Digit> digit = digit_of(cells[cell]);
        if (!digit || *digit > rules.size()) return GridTextFault{TextFault::symbol, cells.size(), start + cell};
        grid.set(static_cast<Cell>(cell), *digit);
    }
    return grid;
}

/// 0 unless a variant can have so many cells.
int size_with_cells(std::size_t cell_count) {
    for (int size = min_size; size <= max_size; ++size) {
        if (std::cmp_equal(size * size, cell_count) && Ruleset::bare(size) != nullptr) return size;
    }
    return 0;
}

Result<Plan, GridTextFault> parse_parts(std::string_view text, int size) {
    std::size_t end = text.find(part_end);
    const auto* known = std::ranges::find(text_versions, text.substr(0, end));
    if (known == text_versions.end()) return GridTextFault{TextFault::version, end};
    const auto version = known - text_versions.begin() + 1;

    Plan plan{size};
    rules::Kind seen;
    for (std::size_t start = end + 1; (end = text.find(part_end, start)) != std::string_view::npos; start = end + 1) {
        const auto* row = std::ranges::find(rules::all_rules, text[start], &Rule::letter);
        if (row == rules::all_rules.end() || (*row)->text_version > version)
            return GridTextFault{TextFault::unknown_rule, end - start, start};
        const Rule& rule = **row;
        if (seen.has(rule) || !read_part(rule, text.substr(start + 1, end - start - 1), plan))
            return GridTextFault{TextFault::garbled_rule, end - start, start};
        seen.insert(rule);
    }
    return plan;
}

std::string parts_text(const Ruleset& rules) {
    const std::vector<const Rule*> used = rules::Kind::of(rules).rules();
    const int version = std::ranges::max(used, {}, &Rule::text_version)->text_version;
    std::string text(text_versions[version - 1]);
    text += part_end;
    for (const Rule* rule : used) {
        text += rule->letter;
        append_part(text, rules::constraints_of(rules, *rule), rules.layout());
        text += part_end;
    }
    return text;
}

/// Each move of a game brings its rules again, and to compile them takes longer than all the rest of the move.
struct KnownRules {
    std::shared_ptr<const Ruleset> rules;
    std::string as_read;
    std::string as_written;  ///< Empty until it is needed.
};

/// The last that this thread has read, in no order.
thread_local std::array<KnownRules, 32> known_rules;
thread_local std::size_t rules_read = 0;

Result<Grid, GridTextFault> parse_variant(std::string_view text) {
    // The cells come last, so that a text that is cut short loses them, and never just a rule.
    const std::size_t start = text.rfind(part_end) + 1;
    const int size = size_with_cells(text.size() - start);
    if (size == 0) return GridTextFault{TextFault::cell_count, text.size() - start};
    const std::string_view parts = text.substr(0, start);
    for (const KnownRules& known : known_rules) {
        if (known.as_read == parts && known.rules->size() == size) return parse_cells(*known.rules, text, start);
    }
    auto plan = parse_parts(text, size);
    // Without a region for each cell, 25 or 49 cells are more likely the start of a larger grid.
    const bool has_size = Ruleset::of_size(size) != nullptr;
    if (!plan) return has_size ? plan.error() : GridTextFault{TextFault::cell_count, text.size() - start};
    const auto compiled = rules::compile(std::move(*plan));
    if (compiled) {
        known_rules[rules_read++ % known_rules.size()] = {*compiled, std::string(parts), {}};
        return parse_cells(**compiled, text, start);
    }
    if (compiled.error().kind == rules::PlanFault::Kind::needs_regions)
        return GridTextFault{TextFault::cell_count, text.size() - start};
    return GridTextFault{.kind = TextFault::plan, .plan = compiled.error()};
}

void append_parts(std::string& out, const Ruleset& rules) {
    for (KnownRules& known : known_rules) {
        if (known.rules.get() != &rules) continue;
        if (known.as_written.empty()) known.as_written = parts_text(rules);
        out += known.as_written;
        return;
    }
    out += parts_text(rules);
}

}  // namespace

bool is_variant_text(std::string_view text) {
    if (!text.starts_with('v')) return false;
    const std::size_t end = text.find_first_not_of("0123456789", 1);
    return end != std::string_view::npos && end > 1 && text[end] == part_end;
}

Result<Grid, GridTextFault> parse_grid(std::string_view text) {
    if (is_variant_text(text)) return parse_variant(text);
    const Ruleset* classic = Ruleset::with_cells(text.size());
    if (classic == nullptr) return GridTextFault{TextFault::cell_count, text.size()};
    return parse_cells(*classic, text, 0);
}

std::string to_text(const Grid& grid) {
    std::string text;
    append_text(text, grid);
    return text;
}

void append_text(std::string& out, const Grid& grid) {
    if (!grid.rules().is_classic()) append_parts(out, grid.rules());
    append_cells(out, grid);
}

}  // namespace sudoku
