#include "sudoku/formats/reader.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "cells.hpp"
#include "decoder.hpp"
#include "line_reader.hpp"
#include "opensudoku.hpp"
#include "scan.hpp"
#include "sudoku/core/typed_text.hpp"

namespace sudoku::formats {
namespace {

/// Archives (spreadsheet files among them), documents and pictures, by their first line.
bool is_binary(std::string_view first_line) {
    constexpr auto signatures = std::to_array<std::string_view>(
        {"PK\x03\x04", "%PDF-", "\x89PNG", "\xFF\xD8\xFF", "\x1F\x8B", "\xD0\xCF\x11\xE0"});
    const std::size_t zero = first_line.find('\0');
    return first_line.find_first_not_of('\0', zero) != nowhere ||
           std::ranges::any_of(signatures, [&](std::string_view start) { return first_line.starts_with(start); });
}

bool starts_xml(std::string_view line) {
    return line.starts_with("<?xml") || line.starts_with("<opensudoku") || line.starts_with("<!--");
}

/// Finds the next line feed or carriage return, without searching again for a kind that is far off or absent.
class LineBreaks {
public:
    explicit LineBreaks(std::string_view text) : text_(text), feed_(text.find('\n')), return_(text.find('\r')) {}

    std::size_t next(std::size_t start) {
        if (feed_ < start) feed_ = text_.find('\n', start);
        if (return_ < start) return_ = text_.find('\r', start);
        return std::min(feed_, return_);
    }

private:
    std::string_view text_;
    std::size_t feed_;
    std::size_t return_;
};

}  // namespace

/// Cuts the text into lines, and tells XML and binary files from the rest.
struct Reader::State {
    enum class Content { unknown, lines, xml, refused };

    void read_text(std::string_view text, std::vector<Entry>& entries) {
        LineBreaks breaks(text);
        for (std::size_t start = 0; start < text.size() && content != Content::refused;) {
            const std::size_t end = breaks.next(start);
            const std::string_view piece = text.substr(start, end - start);
            if (end == nowhere) return hold(piece, entries);
            // CR LF is one break, and so is the CR CR LF of a file converted twice.
            const bool same_break = after_return && piece.empty() && held.empty();
            if (!same_break) {
                end_line(piece, entries);
            } else if (text[end] == '\r') {
                ++bare_returns;
            } else {
                bare_returns = 0;
            }
            after_return = text[end] == '\r';
            start = end + 1;
        }
    }

    void hold(std::string_view piece, std::vector<Entry>& entries) {
        if (skipping_line) return;
        held += piece;
        if (held.size() <= (content == Content::xml || starts_xml(held) ? max_xml_bytes : max_line_bytes)) return;
        // Such a file may have no line break at all, and may be a device that never ends.
        if (content == Content::unknown && held.find('\0') < max_line_bytes)
            return refuse(Problem::Kind::binary, entries);
        lines.flush(entries);
        entries.push_back(
            failure(line + 1 + bare_returns, {is_binary(held) ? Problem::Kind::binary : Problem::Kind::line_too_long}));
        held.clear();
        skipping_line = true;
    }

    void end_line(std::string_view piece, std::vector<Entry>& entries) {
        for (; bare_returns > 0; --bare_returns) read_line({}, entries);
        if (!held.empty() || skipping_line || piece.size() > max_line_bytes) {
            hold(piece, entries);
            piece = held;
        }
        read_line(piece, entries);
        held.clear();
        skipping_line = false;
    }

    void read_line(std::string_view text, std::vector<Entry>& entries) {
        ++line;
        if (content == Content::unknown && !trim(text).empty()) {
            content = starts_xml(trim(text)) ? Content::xml : Content::lines;
            xml_line = line;
            if (is_binary(text)) refuse(Problem::Kind::binary, entries);
        }
        if (content == Content::lines || content == Content::unknown) read_plain(text, entries);
        if (content == Content::xml) {
            xml.append(text) += '\n';
            if (xml.size() > max_xml_bytes) refuse(Problem::Kind::xml_too_large, entries);
        }
    }

    void read_plain(std::string_view text, std::vector<Entry>& entries) {
        // DOS ends a file with ^Z, and some copies pad it with zeros.
        while (text.ends_with('\x1A') || text.ends_with('\0')) text.remove_suffix(1);
        lines.read(text, line, entries);
    }

    void refuse(Problem::Kind why, std::vector<Entry>& entries) {
        entries.push_back(failure(0, {why}));
        content = Content::refused;
        held.clear();
    }

    Decoder decoder;
    LineReader lines;
    Content content = Content::unknown;
    std::string held;  ///< The start of a line whose end is yet to come.
    std::string xml;
    std::size_t line = 0;
    std::size_t xml_line = 0;
    std::size_t bare_returns = 0;
    bool after_return = false;
    bool skipping_line = false;
    bool any_entry = false;
};

Reader::Reader() : state_(std::make_unique<State>()) {}
Reader::~Reader() = default;

void Reader::feed(std::string_view bytes, std::vector<Entry>& entries) {
    const std::size_t before = entries.size();
    state_->read_text(state_->decoder.decode(bytes, false), entries);
    state_->any_entry |= entries.size() > before;
}

void Reader::finish(std::vector<Entry>& entries) {
    const std::size_t before = entries.size();
    state_->read_text(state_->decoder.decode({}, true), entries);
    state_->end_line({}, entries);
    state_->lines.flush(entries);
    if (state_->content == State::Content::xml) read_opensudoku(state_->xml, state_->xml_line, entries);
    if (!state_->any_entry && entries.size() == before) entries.push_back(failure(0, {Problem::Kind::no_puzzle}));
}

std::vector<Entry> read_puzzles(std::string_view bytes) {
    std::vector<Entry> entries;
    Reader reader;
    reader.feed(bytes, entries);
    reader.finish(entries);
    return entries;
}

}  // namespace sudoku::formats
