#include <string>

#include "sudoku/core/notation.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/generate/order.hpp"

namespace sudoku::generate {
namespace {

std::optional<int> parse_count(std::string_view text) {
    return parse_number<std::uint16_t>(text);
}

std::optional<int> parse_tenths(std::string_view text) {
    const std::size_t point = text.find('.');
    const std::optional<int> whole = parse_count(text.substr(0, point));
    const std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
    const std::optional<int> tenths = decimals.size() == 1 ? parse_count(decimals) : std::nullopt;
    return whole && tenths ? std::optional(*whole * 10 + *tenths) : std::nullopt;
}

std::optional<Range> parse_range(std::string_view text, std::optional<int> (*parse_end)(std::string_view)) {
    const std::size_t dash = text.find('-');
    const std::optional<int> lowest = parse_end(text.substr(0, dash));
    const std::optional<int> highest = dash == std::string_view::npos ? lowest : parse_end(text.substr(dash + 1));
    if (!lowest || !highest || *lowest > *highest) return std::nullopt;
    return Range{*lowest, *highest};
}

std::optional<Pattern> pattern_between(std::string_view text, std::string_view walls) {
    constexpr std::string_view blanks = ".0_-";
    std::string symbols(text);
    std::erase_if(symbols, [&](char symbol) { return walls.find(symbol) != std::string_view::npos; });
    const Ruleset* classic = Ruleset::with_cells(symbols.size());
    if (classic == nullptr) return std::nullopt;
    Pattern pattern{classic->size()};
    for (Cell cell = 0; cell < classic->layout().cell_count(); ++cell) {
        const char symbol = symbols[cell];
        if (blanks.find(symbol) != std::string_view::npos) continue;
        if (symbol != 'x' && symbol != 'X' && !digit_of(symbol)) return std::nullopt;
        pattern.cells.insert(cell);
    }
    return pattern;
}

}  // namespace

std::optional<Range> parse_rating_range(std::string_view text) {
    return parse_range(text, parse_tenths);
}

std::optional<Range> parse_clue_range(std::string_view text) {
    return parse_range(text, parse_count);
}

std::optional<Pattern> parse_pattern(std::string_view text) {
    // A dash is a blank, unless the grid has rules drawn with it.
    const std::optional<Pattern> pattern = pattern_between(text, " \t\r\n|");
    return pattern ? pattern : pattern_between(text, " \t\r\n|+*-");
}

}  // namespace sudoku::generate
