#include "sudoku/rules/puzzle_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "part_text.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/plan.hpp"

namespace sudoku {
namespace {

using rules::Rule;
using TextFault = GridTextFault::Kind;

/// From version 1 on. They differ only in the rules that they can hold.
constexpr std::array<std::string_view, 2> text_versions = {"v1", "v2"};
constexpr char part_end = '_';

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

Result<rules::Plan, GridTextFault> parse_parts(std::string_view text, int size) {
    std::size_t end = text.find(part_end);
    const auto* known = std::ranges::find(text_versions, text.substr(0, end));
    if (known == text_versions.end()) return GridTextFault{TextFault::version, end};
    const auto version = known - text_versions.begin() + 1;

    rules::Plan plan{size};
    rules::Kind seen;
    for (std::size_t start = end + 1; (end = text.find(part_end, start)) != std::string_view::npos; start = end + 1) {
        const auto* row = std::ranges::find(rules::all_rules, text[start], &Rule::letter);
        if (row == rules::all_rules.end() || (*row)->text_version > version)
            return GridTextFault{TextFault::unknown_rule, end - start, start};
        const Rule& rule = **row;
        if (seen.has(rule) || !rules::read_part(rule, text.substr(start + 1, end - start - 1), plan))
            return GridTextFault{TextFault::garbled_rule, end - start, start};
        seen.insert(rule);
    }
    return plan;
}

Result<Grid, GridTextFault> parse_variant(std::string_view text) {
    // The cells come last, so that a text that is cut short loses them, and never just a rule.
    const std::size_t start = text.rfind(part_end) + 1;
    const int size = size_with_cells(text.size() - start);
    if (size == 0) return GridTextFault{TextFault::cell_count, text.size() - start};
    auto plan = parse_parts(text, size);
    // Without a region for each cell, 25 or 49 cells are more likely the start of a larger grid.
    const bool has_size = Ruleset::of_size(size) != nullptr;
    if (!plan) return has_size ? plan.error() : GridTextFault{TextFault::cell_count, text.size() - start};
    const auto compiled = rules::compile(std::move(*plan));
    if (compiled) return parse_cells(**compiled, text, start);
    if (compiled.error().kind == rules::PlanFault::Kind::needs_regions)
        return GridTextFault{TextFault::cell_count, text.size() - start};
    return GridTextFault{.kind = TextFault::plan, .plan = compiled.error()};
}

void append_parts(std::string& out, const Ruleset& rules) {
    const std::vector<const Rule*> used = rules::Kind::of(rules).rules();
    const int version = std::ranges::max(used, {}, &Rule::text_version)->text_version;
    out.append(text_versions[version - 1]) += part_end;
    for (const Rule* rule : used) {
        out += rule->letter;
        rules::append_part(out, rules::constraints_of(rules, *rule), rules.layout());
        out += part_end;
    }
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
