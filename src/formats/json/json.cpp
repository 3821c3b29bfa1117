// JSON has no one form for puzzles, so every value is searched for them.
#include <cmath>
#include <utility>

#include "formats/free_form/solutions.hpp"
#include "formats/line_reader.hpp"
#include "formats/line_text.hpp"
#include "formats/scan.hpp"
#include "json_grids.hpp"
#include "json_rules.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::formats {
namespace {

bool names_puzzle(std::string_view name) {
    return is_one_of(name,
                     {"puzzle", "puzzles", "grid", "board", "clues", "givens", "problem", "quiz", "squares", "cells"});
}

bool names_other_digits(std::string_view name) {
    return announces_solution(name) ||
           is_one_of(name, {"solutions", "answers", "candidates", "hints", "steps", "regions", "cages", "constraints"});
}

/// True for what is certainly a puzzle, though none that can be read here.
bool is_refusal(const Entry& entry) {
    if (!entry.problem) return false;
    using Kind = Problem::Kind;
    constexpr std::array kinds = {Kind::other_variant, Kind::unread_variant,   Kind::other_version,
                                  Kind::garbled_rule,  Kind::region_symbols,   Kind::cage_cell,
                                  Kind::line_cell,     Kind::cage_without_sum, Kind::constraint_without_type,
                                  Kind::plan,          Kind::needs_parser};
    return std::ranges::count(kinds, entry.problem->kind) > 0;
}

/// With one character a cell, at a size that may need regions.
bool fills_grid(std::string_view text) {
    const auto side = static_cast<int>(std::lround(std::sqrt(text.size())));
    return is_puzzle_length(text.size()) || (std::ssize(text) == side * side && Ruleset::bare(side) != nullptr);
}

/// A flat array of cells may be a row of a grid that goes on in the next line.
bool may_be_one_row(const JsonValue& value) {
    const auto is_short = [](const JsonValue& item) { return item.is_scalar() && item.text.size() <= widest_row; };
    return value.kind == JsonValue::Kind::array && value.children.size() != standard_cells &&
           std::ranges::all_of(value.children, is_short);
}

Entries read_as_lines(const Source& source) {
    std::vector<Source> lines;
    for (const std::string_view text : split_fields(source.text, "\n"))
        lines.push_back({text, source.line + lines.size(), source.parsers});
    return read_inner_lines(lines);
}

class PuzzleSearch {
public:
    explicit PuzzleSearch(Parsers parsers) : parsers_(parsers) {}

    /// What a value gives. Unless a puzzle is `expected` there, a flat list or a short text that fails was none.
    void search(const JsonValue& value, bool expected, std::optional<int> size) {
        if (value.kind == JsonValue::Kind::object) return search_object(value);
        if (value.kind == JsonValue::Kind::array) return search_array(value, expected, size);
        search_text(value, expected);
    }

    Entries found;
    bool met_rules = false;

private:
    void search_object(const JsonValue& object) {
        if (is_f_puzzles_variant(object)) {
            met_rules = true;
            return found.push_back(read_f_puzzles(object));
        }
        const JsonValue* const size = object.member({"size"});
        // A 5x5 or a 7x7 is no puzzle until its rules have given it regions.
        const int side = size != nullptr ? size->number().value_or(0) : 0;
        const bool needs_regions = Ruleset::bare(side) != Ruleset::of_size(side);
        const bool has_rules = needs_regions || states_rules(object);
        const std::size_t before = found.size();
        for (const JsonValue& member : object.children) {
            // Beside rules, this is certainly a grid, though a killer's may have nothing but blanks.
            if (has_rules && member.name == "grid" && fills_grid(member.text) && !is_variant_text(member.text) &&
                !has_any(member.text, " \n,|")) {
                found.push_back(read_cells_before_regions(one_cell_a_character(member.text), member.line));
            } else if (needs_regions && names_puzzle(member.name) && std::ssize(every_cell_in(member)) == side * side) {
                found.push_back(read_cells_before_regions(every_cell_in(member), member.line));
            } else if (!names_other_digits(member.name)) {
                search(member, names_puzzle(member.name), size != nullptr ? size->number() : std::nullopt);
            }
        }
        const JsonValue* const name = object.member({"name", "title", "id"});
        if (name != nullptr && found.size() == before + 1) found.back().label = name->text;
        if (!has_rules || (found.size() == before && (size == nullptr || !states_rules(object)))) return;
        met_rules = true;
        if (found.size() == before) found.push_back(failure(object.line, {Problem::Kind::no_puzzle}));
        for (Entry& entry : std::span(found).subspan(before)) entry = with_json_rules(std::move(entry), object);
    }

    void search_array(const JsonValue& array, bool expected, std::optional<int> size) {
        const std::vector<JsonValue>& items = array.children;
        if (Entries grids = read_json_grid(array, size); !grids.empty())
            return keep(std::move(grids), expected || items.front().kind == JsonValue::Kind::array);

        // Long enough for sixteen cells with two digits and a separator each.
        const auto is_row_text = [](const JsonValue& item) {
            return item.kind == JsonValue::Kind::string && item.text.size() >= smallest_size &&
                   item.text.size() <= 3 * largest_size;
        };
        if (items.size() >= smallest_size && std::ranges::all_of(items, is_row_text)) {
            std::vector<Source> lines;
            lines.reserve(items.size());
            for (const JsonValue& item : items) lines.push_back({item.text, item.line, parsers_});
            const bool square = items.front().text.size() == items.size();
            return keep(read_inner_lines(lines), expected || square);
        }
        for (const JsonValue& item : items) search(item, expected, size);
    }

    void search_text(const JsonValue& value, bool expected) {
        if (value.text.size() < smallest_cells) return;
        std::vector<Source> lines;
        for (const std::string_view text : split_fields(value.text, "\n"))
            lines.push_back({without_trailing(text, "\r"), value.line, parsers_});
        // Such a long text is no id or date, so if it looks like a puzzle at all, it is a damaged one.
        const bool long_text = value.text.size() > standard_cells - standard_size;
        keep(read_inner_lines(lines), expected || long_text);
    }

    void keep(Entries entries, bool with_problems) {
        for (Entry& entry : entries) {
            if (!entry.problem || with_problems || is_refusal(entry)) found.push_back(std::move(entry));
        }
    }

    Parsers parsers_;
};

}  // namespace

bool opens_json(std::string_view line) {
    if (!line.starts_with('{') && !line.starts_with('[')) return false;
    const std::string_view rest = trim(line.substr(1));
    if (rest.empty() || rest.starts_with('"')) return true;
    return line.starts_with('[') && (has_any(rest.substr(0, 1), "[{0123456789") || rest.starts_with("null"));
}

Entries read_json(const Source& source) {
    if (source.cut_short) return {};
    // An item of an array that was too long to hold whole ends in a comma.
    const JsonDocument document = parse_json(without_trailing(trim(source.text), ","), source.line);
    const JsonValue& root = document.root;
    if (may_be_one_row(root)) return {};

    PuzzleSearch search(source.parsers);
    search.search(root, root.kind == JsonValue::Kind::array, std::nullopt);
    Entries found = std::move(search.found);
    drop_solutions_beside_puzzles(found);
    const auto is_decisive = [&](const Entry& entry) {
        return is_refusal(entry) || (!entry.problem && !document.faulty_line);
    };
    if (search.met_rules || std::ranges::any_of(found, is_decisive)) {
        // The damage may have cut off some cages.
        if (document.faulty_line && search.met_rules)
            std::erase_if(found, [](const Entry& entry) { return !entry.puzzle.rules().is_classic(); });
        if (document.faulty_line) found.push_back(failure(*document.faulty_line, {Problem::Kind::bad_json}));
        return found;
    }

    // Source code looks like JSON, and arrays may be parts of a grid, so the free-form reader has a try too.
    const bool has_members = root.kind == JsonValue::Kind::object ||
                             (!root.children.empty() && root.children.front().kind == JsonValue::Kind::object);
    if (!has_members || root.children.empty()) return {};
    Entries by_lines = read_as_lines(source);
    const std::size_t failures = std::erase_if(by_lines, [](const Entry& entry) { return entry.problem.has_value(); });
    if (!document.faulty_line) return by_lines.empty() ? found : Entries();
    if (failures == 0 && !by_lines.empty()) return {};
    by_lines.push_back(failure(*document.faulty_line, {Problem::Kind::bad_json}));
    return by_lines;
}

}  // namespace sudoku::formats
