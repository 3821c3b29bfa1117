#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/daily/issue.hpp"
#include "sudoku/formats/entry.hpp"
#include "sudoku/i18n/catalog.hpp"

/// The editor's file, of lines `DATE PUZZLE`. docs/publishing.md has the spellings of dates.
namespace sudoku::daily {

inline constexpr std::size_t max_schedule_bytes = std::size_t{4} << 20;

/// What there is to say about a line, counted from 1; 0 for the whole file.
struct Remark {
    std::size_t line = 0;
    std::string text{};
};

struct ReadSchedule {
    Schedule schedule{};           ///< Of no use if there are faults.
    std::vector<Remark> faults{};  ///< In the order of their lines.
    std::vector<Remark> notes{};
};

enum class Scrutiny {
    every_puzzle,
    /// For a program that answers one request. A puzzle without exactly one solution then counts as absent.
    when_asked,
};

/// Reads the puzzles in what follows a date.
using PuzzleReader = std::function<std::vector<formats::Entry>(std::string_view)>;

/// `text` is in UTF-8.
ReadSchedule read_schedule(const Catalog& words, std::string_view text, const PuzzleReader& read_puzzles,
                           Scrutiny scrutiny = Scrutiny::every_puzzle);

}  // namespace sudoku::daily
