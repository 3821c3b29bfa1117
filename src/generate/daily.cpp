#include "sudoku/generate/daily.hpp"

#include "embedded/daily-killer.txt.hpp"
#include "embedded/daily.txt.hpp"
#include "grids.hpp"
#include "shelves.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/rules/plan.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::generate {
namespace {

constexpr unsigned killer_disguises = 16;

std::uint64_t day_number(std::chrono::year_month_day date) {
    return static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
}

/// Each line has only a killer's rules, since it has no clues.
const std::vector<Shelf>& killer_shelves() {
    static const std::vector<Shelf> shelves = read_shelves(embedded::daily_killer_txt);
    return shelves;
}

/// The levels take turns.
const Shelf& killer_shelf(std::uint64_t day) {
    return killer_shelves()[day % killer_shelves().size()];
}

/// A killer survives only flipping, transposing, and counting its digits from 9 down. Each bit of `disguise` asks for
/// one.
Grid disguised_killer(const Ruleset& stored, unsigned disguise) {
    const bool counts_down = (disguise & 1U) != 0;
    const bool flips_rows = (disguise & 2U) != 0;
    const bool flips_columns = (disguise & 4U) != 0;
    const bool transposes = (disguise & 8U) != 0;
    const Layout& layout = stored.layout();
    const int last = layout.size() - 1;
    rules::Plan plan;
    for (const Sum& cage : stored.sums()) {
        CellSet cells;
        for (const Cell cell : cage.cells) {
            const int row = flips_rows ? last - layout.row(cell) : layout.row(cell);
            const int column = flips_columns ? last - layout.column(cell) : layout.column(cell);
            cells.insert(transposes ? layout.cell(column, row) : layout.cell(row, column));
        }
        plan.add(rules::killer, cells, counts_down ? cells.size() * (layout.size() + 1) - cage.total : cage.total);
    }
    return Grid(**rules::compile(plan));
}

}  // namespace

int daily_killer_stars(std::chrono::year_month_day date) {
    return killer_shelf(day_number(date)).order.stars.value();
}

Grid daily_killer(std::chrono::year_month_day date) {
    const std::uint64_t day = day_number(date);
    const std::vector<std::string_view>& stored = killer_shelf(day).packed;
    const std::uint64_t turn = day / killer_shelves().size();
    const std::string rules(stored[turn % stored.size()]);
    const Grid killer = *parse_grid(rules + cells_text(Grid()));
    return disguised_killer(killer.rules(), turn / stored.size() % killer_disguises);
}

Grid daily_puzzle(std::chrono::year_month_day date, int stars) {
    static const std::vector<Shelf> shelves = read_shelves(embedded::daily_txt);
    const Shelf& shelf = shelves.at(static_cast<std::size_t>(stars - 1));
    const std::uint64_t day = day_number(date);
    Random random(day, static_cast<std::uint64_t>(stars));
    return disguised(shelf.puzzle(day % shelf.packed.size()), random);
}

}  // namespace sudoku::generate
