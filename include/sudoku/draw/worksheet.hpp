#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sudoku/core/grid.hpp"
#include "sudoku/html/writer.hpp"

/// Pages of puzzles to print. data/static/sheets.css lays them out.
namespace sudoku::draw {

inline constexpr std::array<std::string_view, 4> per_page_ids = {"1", "2", "4", "6"};
inline constexpr std::size_t max_title_bytes = 300;

struct Exercise {
    Grid puzzle;
    std::optional<Grid> solution{};  ///< Only where there is exactly one.
    std::optional<int> stars{};
    std::string link{};  ///< For its QR code; empty for none.
};

struct SheetLayout {
    std::string_view title;
    int per_page = 4;
    bool answers = false;
};

/// The puzzles, then the answers on pages of their own.
void write_worksheets(html::Writer& out, std::span<const Exercise> exercises, const SheetLayout& layout);

}  // namespace sudoku::draw
