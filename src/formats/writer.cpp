#include "sudoku/formats/writer.hpp"

#include <nlohmann/json.hpp>

#include "sudoku/core/notation.hpp"
#include "sudoku/core/text_grid.hpp"
#include "sudoku/rules/kind.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::formats {
namespace {

void append_drawn(std::string& out, const Grid& grid, const TextGrid& style, bool as_numbers = false) {
    const auto text_of = [&](Cell cell) {
        return as_numbers ? std::to_string(grid[cell]) : std::string(1, symbol_of(grid[cell]));
    };
    for (int row = 0; row <= grid.size(); ++row) {
        if (const std::string rule = style.rule_above(grid.layout(), row); !rule.empty()) out.append(rule) += '\n';
        if (row < grid.size()) out.append(style.row(grid.layout(), row, text_of)) += '\n';
    }
}

void append_game_element(std::string& out, const Grid& grid) {
    out += "  <game data=\"";
    for (const Digit digit : grid.digits()) out += digit == blank ? '0' : symbol_of(digit);
    out += "\"/>\n";
}

std::vector<std::string> names_of_cells(const Layout& layout, const Constraint& constraint) {
    std::vector<std::string> names;
    for (const Cell cell : constraint.cells) names.push_back(cell_name(layout, cell));
    return names;
}

void append_json(std::string& out, const Grid& grid) {
    nlohmann::ordered_json object = {{"size", grid.size()}, {"grid", cells_text(grid)}};
    for (const Constraint& each : grid.rules().constraints()) {
        const std::vector<std::string> cells = names_of_cells(grid.layout(), each);
        switch (each.rule->shape) {
            case rules::Shape::grid: object["variants"].push_back(each.rule->id); break;
            case rules::Shape::regions: object["regions"] = regions_text(grid.layout()); break;
            case rules::Shape::cage: object["cages"].push_back({{"sum", each.values.front()}, {"cells", cells}}); break;
            case rules::Shape::line:
                object["constraints"].push_back({{"type", each.rule->id}, {"cells", cells}});
                break;
        }
    }
    out.append(object.dump()) += '\n';
}

}  // namespace

std::optional<Problem> refusal(const Grid& puzzle, Format format) {
    if (format != Format::line && format != Format::json && !puzzle.rules().is_classic())
        return Problem{.kind = Problem::Kind::unwritable_rules, .excerpt = rules::Kind::of(puzzle.rules()).ids()};
    if (format != Format::opensudoku || puzzle.rules() == Ruleset::standard()) return std::nullopt;
    return Problem{Problem::Kind::unwritable_size, static_cast<std::size_t>(puzzle.size())};
}

std::uint64_t most_entries(Format format) {
    if (format != Format::opensudoku) return UINT64_MAX;
    std::string game;
    append_game_element(game, Grid());
    const Framing frame = framing(format);
    // The reader counts a line break after the last line, too.
    return (max_xml_bytes - frame.opening.size() - frame.closing.size() - 1) / game.size();
}

void append_puzzle(std::string& out, const Grid& puzzle, Format format) {
    switch (format) {
        case Format::line:
            append_text(out, puzzle);
            out += '\n';
            break;
        case Format::grid: append_drawn(out, puzzle, {.between_cells = " ", .at_wall = " "}, true); break;
        case Format::pretty: append_drawn(out, puzzle, {"| ", " ", " | ", " |", '+'}); break;
        case Format::sdk: append_drawn(out, puzzle, {}); break;
        case Format::ss: append_drawn(out, puzzle, {.at_wall = "|", .crossing = '-'}); break;
        case Format::opensudoku: append_game_element(out, puzzle); break;
        case Format::json: append_json(out, puzzle); break;
    }
}

std::string_view invalid_entry(Format format) {
    if (format == Format::json) return "{\"invalid\":true}\n";
    return format == Format::opensudoku ? "  <!-- invalid -->\n" : "invalid\n";
}

Framing framing(Format format) {
    if (format == Format::line || format == Format::json) return {};
    if (format != Format::opensudoku) return {.separator = "\n"};
    return {.opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Sudoku</name>\n",
            .closing = "</opensudoku>\n"};
}

}  // namespace sudoku::formats
