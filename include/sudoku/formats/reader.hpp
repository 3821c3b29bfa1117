#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "sudoku/formats/entry.hpp"
#include "sudoku/formats/parsers.hpp"

namespace sudoku::formats {

/// Reads puzzles in any format of docs/formats.md, recognised by content, from a UTF-8 stream of any length.
/// How the stream is cut into pieces makes no difference. Programs that read files use `formats::FileReader`.
class Reader {
public:
    explicit Reader(Parsers parsers = {});
    ~Reader();

    /// Appends the entries that `text` completes.
    void feed(std::string_view text, std::vector<Entry>& entries);
    /// Appends the rest. A text without any puzzle gives one entry that says so.
    void finish(std::vector<Entry>& entries);

private:
    class State;
    std::unique_ptr<State> state_;
};

/// Never empty.
std::vector<Entry> read_puzzles(std::string_view text, Parsers parsers = {});

}  // namespace sudoku::formats
