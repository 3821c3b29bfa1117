#include "link.hpp"

#include "formats/scan.hpp"
#include "formats/variants.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::formats {
namespace {

constexpr std::string_view scheme_end = "://";

/// Solo in a browser has the game ID as its fragment.
Entries read_solo_link(const Link& link, const Source& source) {
    return read_solo_id(source.with(link.fragment));
}

/// Any site's link with puzzle text as a segment of its path, a parameter or its fragment.
Entries read_other_link(const Link& link, const Source& source) {
    Words parts(link.path.begin(), link.path.end());
    for (const Link::Parameter& each : link.query) parts.emplace_back(each.value);
    parts.emplace_back(link.fragment);
    // Shorter runs of digits are the ids of pages.
    const auto cells = std::ranges::find_if(
        parts, [](std::string_view part) { return part.size() >= standard_cells && is_puzzle_length(part.size()); });
    if (cells == parts.end() || is_variant_text(*cells)) return {};
    const auto variant =
        std::ranges::find_if(parts, [](std::string_view part) { return variant_named_by(part).has_value(); });
    Entries entries = read_one_line(source.with(*cells));
    if (!entries.empty() && variant != parts.end()) return {refuse_variant(source.line, *variant)};
    // A parameter is a field of the line too, and may have its solution or further puzzles beside it.
    const bool is_parameter = std::ranges::count(link.query, *cells, &Link::Parameter::value) > 0;
    if (is_parameter) return {};
    return entries;
}

/// One that holds a puzzle was read before any parser saw it.
Entries read_empty_f_puzzles_link(const Link& link, const Source& source) {
    const bool packed =
        (contains(link.host, "f-puzzles") && parameter(link, "load")) ||
        std::ranges::any_of(link.path, [](const std::string& part) { return part.starts_with("fpuzzles"); });
    if (!packed) return {};
    return {failure(source.line, {Problem::Kind::damaged_link})};
}

constexpr auto links_with_cells = std::to_array<ReadLink*>(
    {read_site_link, read_sudoku_exchange_link, read_sudokuwiki_link, read_solo_link, read_other_link});
constexpr auto links_without_cells = std::to_array<ReadLink*>({read_daily_link, read_empty_f_puzzles_link});

/// A comma usually ends a link, but it also joins variants, and the parts of Solo's jigsaws and killers.
bool goes_on_after(std::string_view link, std::string_view rest) {
    if (!rest.starts_with(',')) return false;
    const std::string_view last_part = link.substr(link.find_last_of("?&#") + 1);
    if (last_part.starts_with("variant=")) return variant_named_by(rest.substr(1)).has_value();
    const std::string_view parameters = last_part.substr(0, last_part.find_first_of(":%"));
    return contains(link, "#") && parameters != last_part && has_only(parameters, "0123456789xjk") &&
           has_any(parameters, "jk") && has_any(rest.substr(1, 1), "abcdefghijklmnopqrstuvwxyz0123456789_");
}

/// The word of a line that has a query or a scheme, without the punctuation around it.
std::string_view link_in(std::string_view text) {
    std::size_t sign = text.find(scheme_end);
    for (std::size_t query = text.find('?'); query != nowhere; query = text.find('?', query + 1)) {
        const std::string_view rest = text.substr(query + 1);
        const std::size_t name_end = rest.find_first_of("=? \t");
        if (name_end == nowhere || name_end == 0 || rest[name_end] != '=') continue;
        sign = query;
        break;
    }
    if (sign == nowhere) return {};
    const std::size_t start = text.find_last_of(" \t\"'<(", sign) + 1;
    const auto word_to = [&](std::size_t from) {
        return text.substr(start, text.find_first_of(" \t\"'<>),", from) - start);
    };
    std::string_view word = word_to(sign);
    constexpr int most_commas = 3;
    for (int commas = 0; commas < most_commas && goes_on_after(word, text.substr(start + word.size())); ++commas)
        word = word_to(start + word.size() + 1);
    return without_trailing(word, "]");
}

/// What precedes the scheme's end is of no use, and a link without a scheme is taken as a path.
std::string relative_reference(std::string_view word) {
    const std::size_t scheme = word.substr(0, word.find('?')).find(scheme_end);
    if (scheme == nowhere) return "./" + std::string(word);
    return std::string(word.substr(scheme + 1));
}

Entries read_link_in(const Source& source, bool anywhere) {
    const std::string_view word = link_in(source.text);
    if (word.empty()) return {};
    if (source.parsers.link == nullptr) return {failure(source.line, {Problem::Kind::needs_parser})};
    std::optional<Link> link = source.parsers.link(relative_reference(word));
    // Only the host can be at fault, and no puzzle depends on it.
    if (!link) link = source.parsers.link("./" + std::string(word));
    if (!link) return {};

    for (ReadLink* const read : links_with_cells) {
        if (Entries entries = read(*link, source); !entries.empty()) return entries;
    }
    const bool alone = without_trailing(without_leading(source.text, "<\"'"), ">\"'") == word;
    if (!alone && !anywhere) return {};
    for (ReadLink* const read : links_without_cells) {
        if (Entries entries = read(*link, source); !entries.empty()) return entries;
    }
    return {};
}

}  // namespace

Entries read_link(const Source& source) {
    return read_link_in(source, false);
}

Entries read_any_link(const Source& source) {
    return read_link_in(source, true);
}

std::optional<std::string_view> parameter(const Link& link, std::string_view name) {
    const auto found = std::ranges::find(link.query, name, &Link::Parameter::name);
    if (found == link.query.end()) return std::nullopt;
    return found->value;
}

std::string_view page_of(const Link& link) {
    return link.path.empty() ? std::string_view() : link.path.back();
}

Entry read_link_cells(std::string_view value, std::optional<std::string> (*expand)(std::string_view),
                      std::size_t line) {
    // A code with two characters a cell may happen to have no letters.
    const bool plain = std::ranges::all_of(value, is_numeral_or_blank) && value.size() != 2 * standard_cells;
    const std::optional<std::string> cells = plain ? std::string(value) : expand(value);
    if (!cells) return failure(line, {Problem::Kind::damaged_link});
    if (cells->size() != standard_cells)
        return failure(line, {Problem::Kind::cell_count, cells->size(), standard_cells});
    return read_cells(one_cell_a_character(*cells), line);
}

}  // namespace sudoku::formats
