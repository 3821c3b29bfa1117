#include "sudoku/daily/schedule.hpp"

#include <algorithm>
#include <map>
#include <memory>

#include "spelt_date.hpp"
#include "sudoku/core/meter.hpp"
#include "sudoku/generate/only_solution.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::daily {
namespace {

struct ScheduleLine {
    std::size_t number = 0;
    SpeltDate date{};
    bool ended = true;  ///< By a line break.
};

struct ScheduledDay {
    std::size_t line = 0;
    std::string puzzle{};        ///< As text, since a variant's compiled rules are a hundred times as large.
    std::optional<int> stars{};  ///< Known once it has been checked.
};

/// Without comments, empty rows, and a first row of headings. It gives up on a file that is no schedule at all.
std::vector<ScheduleLine> schedule_lines(std::string_view text) {
    std::vector<ScheduleLine> lines;
    bool may_be_headings = true;
    std::size_t undated = 0;
    for (std::size_t number = 1; !text.empty() && undated <= max_remarks; ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        const bool ended = !text.empty();
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        const std::size_t start = line.find_first_not_of(" \t,;\"");
        if (start == std::string_view::npos || line[start] == '#' || line.starts_with("sep=")) continue;
        const bool is_headings = may_be_headings && line.find_first_of("0123456789") == std::string_view::npos;
        may_be_headings = false;
        if (is_headings) continue;
        lines.push_back({number, read_spelt_date(line), ended});
        if (lines.back().date.kind == SpeltDate::Kind::none) ++undated;
    }
    return lines;
}

/// Settles the dates of one file. `30/4/2027` shows that `3/4/2027` in the same file is in April.
class DateReader {
public:
    DateReader(const Catalog& words, const std::vector<ScheduleLine>& lines) : words_(words) {
        for (const auto& [number, date, ended] : lines) {
            if (date.kind != SpeltDate::Kind::either_order) continue;
            shows_day_first_ |= date.day_first && !date.month_first;
            shows_month_first_ |= date.month_first && !date.day_first;
        }
    }

    Result<Date, std::string> read(const SpeltDate& date) const {
        const std::string quoted = i18n::start_in_quotes(words_, date.text);
        switch (date.kind) {
            case SpeltDate::Kind::none:
                return words_("the line starts with {text}, and not with a date such as 2027-01-31", quoted);
            case SpeltDate::Kind::serial:
                return words_(
                    "{text} is ambiguous, as spreadsheets count days from different years; format the column as dates",
                    quoted);
            case SpeltDate::Kind::open_year:
                return words_("{text} is ambiguous, as its year may be first or last; write all four digits", quoted);
            default: break;
        }
        if (!date.day_first && !date.month_first) return words_("there is no day {text}", quoted);
        if (!date.day_first || !date.month_first || date.day_first == date.month_first)
            return date.day_first ? *date.day_first : *date.month_first;
        if (shows_day_first_ != shows_month_first_) return shows_day_first_ ? *date.day_first : *date.month_first;
        return words_("{text} is ambiguous; write {one} or {other}", quoted, iso_date(*date.day_first),
                      iso_date(*date.month_first));
    }

private:
    const Catalog& words_;
    bool shows_day_first_ = false;
    bool shows_month_first_ = false;
};

/// It stops where five stars begin, which spares the hardest puzzles a full rating.
int stars_of_puzzle(const Grid& puzzle) {
    const logic::Assessment assessment =
        logic::assess(logic::Position(puzzle), {.known_unique = true, .ceiling = logic::star_thresholds.back() - 1});
    return assessment.solved() ? assessment.stars() : logic::max_stars;
}

void add_remark(const Catalog& words, std::vector<Remark>& remarks, Remark remark) {
    if (remarks.size() == max_remarks) remark.text = words("there is too much to list from this line on");
    if (remarks.size() <= max_remarks) remarks.push_back(std::move(remark));
}

class ScheduleReader {
public:
    ScheduleReader(const Catalog& words, const PuzzleReader& read_puzzle, CheckPuzzles check)
        : words_(words), read_puzzle_(read_puzzle), check_(check) {}

    /// Gives the line's fault, if it has one.
    std::optional<std::string> add(std::size_t line, Date date, std::string_view rest) {
        const auto [known, is_new] = days.try_emplace(date, ScheduledDay{line});
        if (!is_new) return words_("the date {date} is repeated from line {line}", iso_date(date), known->second.line);
        if (rest.empty()) return words_("there is no puzzle for {date}", iso_date(date));
        const Result<ReadPuzzle, std::string> read = read_puzzle_(rest);
        if (!read) return read.error();

        ScheduledDay& day = known->second;
        day.puzzle = to_text(read->clues);
        const auto [first, is_first] = lines_of_puzzles_.emplace(day.puzzle, line);
        if (!is_first) return words_("the puzzle is repeated from line {line}", first->second);
        if (check_ == CheckPuzzles::when_asked) return std::nullopt;
        if (const auto solution = generate::only_solution(words_, read->clues); !solution) return solution.error();
        day.stars = stars_of_puzzle(read->clues);
        if (!read->note.empty()) add_remark(words_, notes, {line, read->note});
        return std::nullopt;
    }

    std::map<Date, ScheduledDay> days;
    std::vector<Remark> notes;

private:
    const Catalog& words_;
    const PuzzleReader& read_puzzle_;
    CheckPuzzles check_;
    std::map<std::string, std::size_t> lines_of_puzzles_;
};

Schedule schedule_of(std::map<Date, ScheduledDay> all) {
    const auto days = std::make_shared<const std::map<Date, ScheduledDay>>(std::move(all));
    return [days](Date date) -> std::optional<Puzzle> {
        const auto found = days->find(date);
        if (found == days->end()) return std::nullopt;
        const ScheduledDay& day = found->second;
        // A check that was cut short would put a stand-in in the place of the editor's puzzle.
        const Meter exemption = Meter::exemption();
        const auto puzzle = parse_grid(day.puzzle);
        if (!puzzle || (!day.stars && !generate::only_solution(Catalog::english(), *puzzle))) return std::nullopt;
        return Puzzle{date, *puzzle, day.stars ? *day.stars : stars_of_puzzle(*puzzle), true};
    };
}

}  // namespace

ReadSchedule read_schedule(const Catalog& words, std::string_view text, const PuzzleReader& read_puzzle,
                           CheckPuzzles check) {
    if (text.size() > max_schedule_bytes)
        return {.faults = {{0, words("the file is larger than {limit} MiB", max_schedule_bytes >> 20U)}}};
    constexpr std::string_view zip_signature = "PK\x03\x04";  // As a spreadsheet's own file starts.
    if (text.starts_with(zip_signature) || text.find('\0') != std::string_view::npos)
        return {.faults = {{0, std::string(words("this is not a text file; save the schedule as CSV"))}}};

    const std::vector<ScheduleLine> lines = schedule_lines(text);
    const DateReader dates(words, lines);
    ScheduleReader reader(words, read_puzzle, check);
    ReadSchedule read;
    for (const auto& [number, spelt, ended] : lines) {
        const Result<Date, std::string> date = dates.read(spelt);
        if (const auto fault = date ? reader.add(number, *date, spelt.rest) : date.error())
            add_remark(words, read.faults, {number, *fault});
        if (read.faults.size() > max_remarks) break;
        if (date && !ended) read.unended_day = *date;
    }
    read.notes = std::move(reader.notes);
    for (const auto& [date, day] : reader.days) read.days.push_back(date);
    read.schedule = schedule_of(std::move(reader.days));
    return read;
}

}  // namespace sudoku::daily
