#include "line_reader.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "cells.hpp"
#include "line_text.hpp"
#include "scan.hpp"

namespace sudoku::formats {
namespace {

/// Decodes sixteen cells at a time. False unless all are digits or dots, and some are blank.
bool decode_plain_cells(const char* text, std::uint8_t* digits) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Halves = std::array<std::uint64_t, 2>;
    Bytes strange{};
    Bytes blanks{};
    for (const std::size_t start : {0, 16, 32, 48, 64, 65}) {
        Bytes cells;
        std::memcpy(&cells, text + start, sizeof cells);
        cells = (cells - '0') & (cells != '.');
        strange |= cells > 9;
        blanks |= cells == 0;
        std::memcpy(digits + start, &cells, sizeof cells);
    }
    const auto any = [](Bytes flags) {
        return (std::bit_cast<Halves>(flags)[0] | std::bit_cast<Halves>(flags)[1]) != 0;
    };
    return !any(strange) && any(blanks);
}

/// Spaces as the blanks of a one-line puzzle, rather than as gaps between its rows.
bool is_spaced_line(std::string_view text) {
    return text.size() == standard_cells && has_only(text, " 123456789") && contains(trim(text), "  ") &&
           split_words(text, " ").size() > standard_size;
}

}  // namespace

bool LineReader::read_if_plain(std::string_view text, std::size_t line, Entries& entries) {
    // What follows the cells is skipped only if it is too short to be another puzzle.
    const bool short_remark = text.size() > standard_cells && text.size() < standard_cells + shortest_damaged_puzzle &&
                              text[standard_cells] == ' ';
    if (text.size() != standard_cells && !short_remark) return false;
    if (free_form_.waiting() || in_progress_section_ || solutions_.announced()) return false;
    Entry& entry = entries.emplace_back(empty_entry_);
    if (!decode_plain_cells(text.data(), entry.puzzle.digits().data())) {
        entries.pop_back();
        return false;
    }
    entry.line = line;
    if (short_remark) entry.label = text_beside(text, text.substr(0, standard_cells));
    solutions_.note_standard_puzzle(entry.puzzle);
    free_form_.note_one_line_puzzle();
    return true;
}

void LineReader::read(std::string_view text, std::size_t line, Entries& entries) {
    if (read_if_plain(text, line, entries)) return;
    if (std::optional<Row> row = read_plain_row(text, line); row && !in_progress_section_)
        return free_form_.add_row(std::move(*row), entries);
    if (text.size() > max_line_bytes) {
        flush(entries);
        entries.push_back(failure(line, {Problem::Kind::line_too_long}));
        return free_form_.add_empty_line({}, line, entries);
    }
    std::string storage;
    text = folded_line(text, storage);
    const std::string_view trimmed = trim(text);
    // Tabs alone are an empty row of a spreadsheet.
    if (trimmed.empty() && !has_any(text, "\t")) return free_form_.add_empty_line(text, line, entries);
    if (read_section_title(trimmed, entries) || in_progress_section_) return;
    if (!trimmed.empty() && without_comment(trimmed).empty()) return free_form_.add_comment(trimmed, line);
    if (read_whole_puzzles(text, line, entries)) return;

    if (first_link_.empty()) first_link_ = read_any_link({trimmed, line, parsers_});
    free_form_.add_line(text, line, entries);
}

/// The sections of an `.sdk` file, such as `[Puzzle]`.
bool LineReader::read_section_title(std::string_view text, Entries& entries) {
    if (!text.starts_with('[') || !text.ends_with(']')) return false;
    const std::string_view name = text.substr(1, text.size() - 2);
    if (name.empty() || !std::ranges::all_of(name, is_letter)) return false;
    flush(entries);
    in_progress_section_ = is_one_of(name, {"State", "PencilMarks", "Solution", "Colours"});
    return true;
}

bool LineReader::read_whole_puzzles(std::string_view text, std::size_t line, Entries& entries) {
    std::string dotted;
    if (is_spaced_line(text)) {
        std::ranges::replace_copy(text, std::back_inserter(dotted), ' ', '.');
        text = dotted;
    }
    Entries found = read_line_formats({trim(text), line, parsers_});
    if (found.empty()) return false;
    // Outside a collection, a link to some site's daily page says where the grid below it came from.
    const bool undated = found.front().problem && found.front().problem->kind == Problem::Kind::undated_link;
    if (undated && !free_form_.after_one_line_puzzle()) return false;

    flush(entries);
    if (announces_solution(trim(text))) solutions_.set_announced(true);
    solutions_.add(std::move(found), entries);
    free_form_.note_one_line_puzzle();
    return true;
}

void LineReader::add_document(Entries found, Entries& entries) {
    flush(entries);
    solutions_.add(std::move(found), entries);
    free_form_.add_empty_line({}, 0, entries);
}

Entry LineReader::last_resort() const {
    return first_link_.empty() ? failure(0, {Problem::Kind::no_puzzle}) : first_link_.front();
}

Entries read_inner_lines(std::span<const Source> lines) {
    Entries entries;
    if (lines.empty()) return entries;
    LineReader reader(lines.front().parsers);
    for (const Source& source : lines) reader.read(source.text, source.line, entries);
    reader.flush(entries);
    return entries;
}

}  // namespace sudoku::formats
