#include "line_text.hpp"

#include <utf8cpp/utf8/core.h>

#include "formats/tables/spreadsheet.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

/// The `#` of `5,#N/A,3` starts no comment.
bool starts_error_field(std::string_view line, std::size_t hash) {
    constexpr std::string_view separators = ",;\t|\" ";
    const std::size_t end = line.find_first_of(separators, hash);
    if (!is_spreadsheet_error(line.substr(hash, end - hash))) return false;
    return hash == 0 ? end != nowhere : separators.find(line[hash - 1]) != nowhere;
}

/// A file in Windows-1252 cannot be told from UTF-8 by its start, so it arrives as it is. Only these of its characters
/// can be part of a grid.
std::string fold_windows_punctuation(std::string_view line) {
    std::string folded;
    for (const char byte : line) {
        switch (byte) {
            case '\xA0': folded += ' '; break;
            case '\x85': folded += "..."; break;
            case '\x95':
            case '\xB7': folded += '.'; break;
            case '\x96':
            case '\x97': folded += '-'; break;
            default: folded += byte;
        }
    }
    return folded;
}

}  // namespace

std::string_view without_end_of_file(std::string_view line) {
    while (line.ends_with('\x1A') || line.ends_with('\0')) line.remove_suffix(1);
    return line;
}

std::string_view without_reply_marks(std::string_view line) {
    while (without_leading(line, " ").starts_with('>')) {
        line = without_leading(line, " ").substr(1);
        // Further spaces may be blanks.
        if (line.starts_with(' ')) line.remove_prefix(1);
    }
    return line;
}

std::string_view without_comment(std::string_view line) {
    if (trim(line).starts_with('%')) return {};
    if (!contains(line, "#") && !contains(line, "/")) return line;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '#' && !starts_error_field(line, i)) return line.substr(0, i);
        if (line[i] == '/' && has_any(line.substr(i + 1, 1), "/*")) return line.substr(0, i);
    }
    return line;
}

std::string_view folded_line(std::string_view line, std::string& storage) {
    constexpr unsigned char last_ascii = 0x7F;
    if (std::ranges::all_of(line, [](unsigned char byte) { return byte <= last_ascii; })) return line;
    storage = utf8::is_valid(line.begin(), line.end()) ? fold_to_ascii(line) : fold_windows_punctuation(line);
    return storage;
}

std::string text_beside(std::string_view line, std::string_view field) {
    constexpr Characters separators = " \t,;|";
    const auto start = static_cast<std::size_t>(field.data() - line.data());
    std::string_view before = line.substr(0, start);
    std::string_view after = line.substr(start + field.size());
    if (before.ends_with('"') && after.starts_with('"')) {
        before.remove_suffix(1);
        after.remove_prefix(1);
    }
    before = trim(without_trailing(before, separators));
    // Between two fields, the line's own separator stays.
    return std::string(before).append(
        without_trailing(before.empty() ? without_leading(after, separators) : after, " \t\r"));
}

std::string first_word(std::string_view line) {
    line = without_leading(line, " \t\"'=-*[(<");
    const auto ends_word = [](char c) { return c >= ' ' && c <= '~' && !is_letter(c); };
    return upper_case({line.begin(), std::ranges::find_if(line, ends_word)});
}

bool announces_solution(std::string_view line) {
    return is_one_of(first_word(without_leading(line, ", ")), {"solution", "solved", "answer"});
}

bool announces_totals(std::string_view line) {
    return is_one_of(first_word(without_leading(line, ",;| ")), {"total", "totals", "sum"});
}

}  // namespace sudoku::formats
