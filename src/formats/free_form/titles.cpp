#include "titles.hpp"

#include "formats/scan.hpp"

namespace sudoku::formats {

void Titles::add(std::string_view text, std::size_t line, std::size_t rows_so_far) {
    // Anything longer is a paragraph.
    constexpr std::size_t longest_title = 200;
    const bool is_description = text.starts_with("#D") && !has_any(text.substr(2, 1), "abcdefghijklmnopqrstuvwxyz");
    const std::string_view title = trim(without_leading(text.substr(is_description ? 2 : 0), "#%/"));
    if (title.empty() || title.size() > longest_title) return;
    if (!titles_.empty() && titles_.back().rows_before == rows_so_far) {
        if (titles_.back().is_description) return;
        titles_.pop_back();
    }
    titles_.push_back({std::string(title), line, rows_so_far, is_description});
}

void Titles::label_entries(Entries& entries) {
    auto title = titles_.begin();
    for (Entry& entry : entries) {
        for (; title != titles_.end() && title->line < entry.line; ++title) entry.label = title->text;
    }
    clear();
}

}  // namespace sudoku::formats
