#include "sudoku/daily/issue.hpp"

#include "sudoku/generate/daily.hpp"

namespace sudoku::daily {

Issue built_in_issue(Date date, Edition edition) {
    if (edition.killer) return {date, generate::daily_killer(date)};
    return {date, generate::daily_puzzle(date, edition.stars), edition.stars};
}

Issue issue_of(const Schedule& schedule, Date date, Edition edition) {
    const std::optional<Issue> scheduled = schedule && !edition.killer ? schedule(date) : std::nullopt;
    return scheduled ? *scheduled : built_in_issue(date, edition);
}

bool is_built_in(Date date, const Grid& puzzle) {
    if (!puzzle.rules().sums().empty()) return puzzle == generate::daily_killer(date);
    for (int stars = 1; stars <= logic::max_stars && puzzle.rules() == Ruleset::standard(); ++stars) {
        if (puzzle == generate::daily_puzzle(date, stars)) return true;
    }
    return false;
}

std::optional<Date> parse_day(std::string_view text, Date today) {
    if (text == "today") return today;
    return text == "yesterday" ? days_after(today, -1) : parse_iso_date(text);
}

Date days_after(Date date, int days) {
    return std::chrono::sys_days(date) + std::chrono::days(days);
}

}  // namespace sudoku::daily
