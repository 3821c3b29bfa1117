#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/entry.hpp"

namespace sudoku::formats {

/// Reads puzzles in any format of docs/formats.md, recognised by content, from a stream of any length.
/// How the stream is cut into pieces makes no difference.
class Reader {
public:
    Reader();
    ~Reader();

    /// Appends the entries that `bytes` completes.
    void feed(std::string_view bytes, std::vector<Entry>& entries);
    /// Appends the rest. A text without any puzzle gives one entry that says so.
    void finish(std::vector<Entry>& entries);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Never empty.
std::vector<Entry> read_puzzles(std::string_view bytes);

/// A whole file in UTF-8, UTF-16 or UTF-32, as UTF-8 without a byte order mark.
std::string to_utf8(std::string_view bytes);

}  // namespace sudoku::formats
