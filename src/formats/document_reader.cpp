#include "document_reader.hpp"

#include <utility>

#include "line_text.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

/// Brackets opened less those closed, outside JSON's strings.
std::ptrdiff_t bracket_balance(std::string_view line) {
    std::ptrdiff_t balance = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const char c = line[i];
        if (c == '"') in_string = !in_string;
        if (in_string && c == '\\') ++i;
        if (!in_string && (c == '[' || c == '{')) ++balance;
        if (!in_string && (c == ']' || c == '}')) --balance;
    }
    return balance;
}

}  // namespace

void DocumentReader::read_first(std::string_view text, std::size_t line, Entries& entries) {
    route(text, line, Turn::first_line, entries);
}

void DocumentReader::finish(Entries& entries) {
    while (document_) close(entries);
    lines_.flush(entries);
}

void DocumentReader::route(std::string_view text, std::size_t line, Turn turn, Entries& entries) {
    if (skipping_rest_) return;
    text = without_end_of_file(text);
    const std::string_view unquoted_text = without_reply_marks(text);
    if (!document_) {
        const DocumentFormat* const format = format_opened_by(trim(unquoted_text), turn);
        if (format == nullptr) return lines_.read(unquoted_text, line, entries);
        document_ = Document{format, line, turn, unquoted_text.size() < text.size()};
    }
    extend(document_->quoted ? unquoted_text : text, entries);
}

const DocumentFormat* DocumentReader::format_opened_by(std::string_view text, Turn turn) const {
    if (text.empty() || is_numeral(text.front())) return nullptr;
    for (const DocumentFormat& format : document_formats()) {
        if (format.start == DocumentFormat::Start::first_line && turn != Turn::first_line) continue;
        if (format.start == DocumentFormat::Start::outside_grids && lines_.inside_grid()) continue;
        if (format.opens(text)) return &format;
    }
    return nullptr;
}

void DocumentReader::extend(std::string_view text, Entries& entries) {
    const DocumentFormat& format = *document_->format;
    document_->text.append(text) += '\n';
    bool ended = document_->text.size() > format.most_bytes;
    if (format.end == DocumentFormat::End::closing_line) ended |= trim(text).starts_with(format.closing_line);
    if (format.end == DocumentFormat::End::brackets_closed) {
        document_->open_brackets += bracket_balance(text);
        ended |= document_->open_brackets <= 0;
    }
    if (ended) close(entries);
}

void DocumentReader::close(Entries& entries) {
    const Document document = *std::exchange(document_, std::nullopt);
    const bool cut_short = document.text.size() > document.format->most_bytes;
    Entries found = document.format->read({document.text, document.first_line, parsers_, cut_short});
    if (!found.empty()) {
        skipping_rest_ = cut_short;
        return lines_.add_document(std::move(found), entries);
    }

    std::string_view rest = document.text;
    for (std::size_t line = document.first_line; !rest.empty(); ++line) {
        const std::string_view text = take_until(rest, '\n');
        if (line == document.first_line || document.turn == Turn::inside_declined) {
            lines_.read(text, line, entries);
        } else {
            route(text, line, Turn::inside_declined, entries);
        }
    }
}

}  // namespace sudoku::formats
