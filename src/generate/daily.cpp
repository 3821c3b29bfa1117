#include "sudoku/generate/daily.hpp"

#include "embedded/daily.txt.hpp"
#include "grids.hpp"
#include "shelves.hpp"

namespace sudoku::generate {

Grid daily_puzzle(std::chrono::year_month_day date, int stars) {
    static const std::vector<Shelf> shelves = read_shelves(embedded::daily_txt);
    const Shelf& shelf = shelves.at(static_cast<std::size_t>(stars - 1));
    const auto day = static_cast<std::uint64_t>(std::chrono::sys_days(date).time_since_epoch().count());
    Random random(day, static_cast<std::uint64_t>(stars));
    return disguised(shelf.puzzle(day % shelf.packed.size()), random);
}

}  // namespace sudoku::generate
