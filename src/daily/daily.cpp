#include "sudoku/daily/daily.hpp"

#include "embedded/daily-killer.txt.hpp"
#include "embedded/daily.txt.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/rules/plan.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::daily {
namespace {

using generate::Shelf;

constexpr unsigned killer_disguises = 16;  ///< Each mix of the four in `disguised_killer`.

std::uint64_t day_number(Date date) {
    return static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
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

/// Whether one of the day's built-in puzzles passes a test. Only those that could have these rules are tried.
bool any_built_in(Date date, const Ruleset& rules, const auto& passes) {
    if (!rules.sums().empty()) return passes(built_in_killer(date));
    if (rules != Ruleset::standard()) return false;
    for (int stars = 1; stars <= logic::max_stars; ++stars) {
        if (passes(built_in_classic(date, stars))) return true;
    }
    return false;
}

}  // namespace

Grid built_in_killer(Date date) {
    // Each line has only a killer's rules, since it has no clues.
    static const std::vector<Shelf> shelves = generate::read_shelves(embedded::daily_killer_txt);
    const std::uint64_t day = day_number(date);
    // The levels take turns.
    const std::vector<std::string_view>& stored = shelves[day % shelves.size()].packed;
    const std::uint64_t turn = day / shelves.size();
    const std::string rules(stored[turn % stored.size()]);
    const Grid killer = *parse_grid(rules + cells_text(Grid()));
    return disguised_killer(killer.rules(), turn / stored.size() % killer_disguises);
}

Grid built_in_classic(Date date, int stars) {
    static const std::vector<Shelf> shelves = generate::read_shelves(embedded::daily_txt);
    const Shelf& shelf = shelves.at(static_cast<std::size_t>(stars - 1));
    const std::uint64_t day = day_number(date);
    generate::Random random(day, static_cast<std::uint64_t>(stars));
    return shelf.disguised_puzzle(day % shelf.packed.size(), random);
}

Puzzle puzzle_of(const Schedule& schedule, Date date, Edition edition) {
    if (edition.killer) return {date, built_in_killer(date)};
    if (const std::optional<Puzzle> scheduled = schedule ? schedule(date) : std::nullopt) return *scheduled;
    return {date, built_in_classic(date, edition.stars), edition.stars};
}

bool is_built_in(Date date, const Grid& clues) {
    return any_built_in(date, clues.rules(), [&](const Grid& built_in) { return built_in == clues; });
}

bool is_position_of_day(const Schedule& schedule, Date date, const Grid& grid) {
    const auto stems_from = [&](const Grid& clues) {
        return clues.rules() == grid.rules() && cells_that_differ(clues, grid).empty();
    };
    if (const auto scheduled = schedule ? schedule(date) : std::nullopt; scheduled && stems_from(scheduled->clues))
        return true;
    return any_built_in(date, grid.rules(), stems_from);
}

std::optional<Date> parse_day(std::string_view text, Date today) {
    if (text == "today") return today;
    return text == "yesterday" ? days_after(today, -1) : parse_iso_date(text);
}

Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

}  // namespace sudoku::daily
