// Input: a puzzle file.
#include <algorithm>

#include "sudoku/formats/system/file_reader.hpp"
#include "sudoku/formats/wording.hpp"
#include "sudoku/formats/writer.hpp"
#include "target.hpp"

namespace sudoku::fuzz {
namespace {

using formats::Entry;
using formats::Format;

std::vector<Entry> read_in_pieces(std::string_view bytes, std::size_t length) {
    formats::FileReader reader;
    std::vector<Entry> entries;
    for (std::size_t start = 0; start < bytes.size(); start += length)
        reader.feed(bytes.substr(start, length), entries);
    reader.finish(entries);
    return entries;
}

bool same_entry(const Entry& a, const Entry& b) {
    if (a.line != b.line || a.problem.has_value() != b.problem.has_value()) return false;
    return a.problem ? a.problem->kind == b.problem->kind : a.puzzle == b.puzzle;
}

void check_written(const Grid& puzzle, Format format) {
    std::string file(formats::framing(format).opening);
    formats::append_puzzle(file, puzzle, format);
    const std::vector<Entry> entries = formats::read_file_content(file.append(formats::framing(format).closing));
    require(entries.size() == 1 && !entries[0].problem && entries[0].puzzle == puzzle, "what we write reads back");
}

}  // namespace

void try_input(std::string_view input) {
    const std::vector<Entry> entries = formats::read_file_content(input);
    require(!entries.empty(), "a file gives a puzzle or says why not");
    require(std::ranges::equal(entries, read_in_pieces(input, 1 + input.size() % 23), same_entry),
            "how a stream is cut makes no difference");
    for (const Entry& entry : entries) {
        const auto playable = formats::playable_puzzle(Catalog::english(), entry, "file");
        require(playable || playable.error().find('\n') == std::string::npos, "a message is one line");
        if (entry.problem) continue;
        require(std::ranges::max(entry.puzzle.digits()) <= entry.puzzle.size(), "every digit fits its grid");
    }
    if (!entries.front().problem) {
        constexpr std::size_t format_count = static_cast<std::size_t>(Format::json) + 1;
        const auto format = static_cast<Format>(input.size() % format_count);
        if (!formats::refusal(entries.front().puzzle, format)) check_written(entries.front().puzzle, format);
    }
}

}  // namespace sudoku::fuzz
