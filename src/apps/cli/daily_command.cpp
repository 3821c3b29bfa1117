#include <cstdlib>
#include <ctime>

#include "solving.hpp"
#include "streams.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/service/orders.hpp"
#include "sudoku/service/system/schedule_file.hpp"

namespace sudoku::cli {
namespace {

constexpr Date last_day = std::chrono::year(9999) / 12 / 31;

Date local_today() {
    constexpr int first_year_of_tm = 1900;
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    ::localtime_r(&now, &parts);
    return std::chrono::year(first_year_of_tm + parts.tm_year) / (parts.tm_mon + 1) / parts.tm_mday;
}

daily::Schedule load_schedule(const std::string& file) {
    const std::string bytes = read_at_most(file, daily::max_schedule_bytes + 1);
    const daily::ReadSchedule read = service::read_schedule_file(words, bytes);
    for (const auto& [line, note] : read.notes)
        write_error(message_line(i18n::located(file, line, words("note: {remark}", note))));
    for (const auto& [line, fault] : read.faults) write_error(message_line(i18n::located(file, line, fault)));
    if (!read.faults.empty()) throw std::runtime_error(words("{file} is no valid schedule", file));
    return read.schedule;
}

void write_day(const Arguments& arguments, Date date, const Grid& puzzle) {
    std::string line = iso_date(date) + ' ' + to_text(puzzle);
    if (arguments.has("with-solution")) append_cells(line += ' ', solve::solve(puzzle).solution);
    write_output(line + '\n');
}

Exit write_dailies(const Arguments& arguments, Date from, Date to) {
    FlagFields fields(arguments);
    const daily::Edition edition = service::read_edition(fields);
    const char* const variable = std::getenv("SUDOKU_DAILY_FILE");
    const std::string file = arguments.text("daily-file").value_or(variable == nullptr ? "" : variable);
    const daily::Schedule schedule = file.empty() ? daily::Schedule() : load_schedule(file);
    // A paper must not print a built-in puzzle in place of its own.
    for (Date date = from; schedule && !edition.killer && date <= to; date = daily::days_after(date, 1)) {
        if (!schedule(date)) throw std::runtime_error(words("{file} has no puzzle for {date}", file, iso_date(date)));
    }
    for (Date date = from; date <= to; date = daily::days_after(date, 1))
        write_day(arguments, date, daily::puzzle_of(schedule, date, edition).clues);
    return Exit::success;
}

/// Takes a puzzle from each file in turn. A file that is named twice goes on where it was.
Exit write_new_schedule(const Arguments& arguments, Date from, std::optional<Date> to) {
    constexpr std::size_t batch_size = 64;
    for (const std::string_view flag : {"stars", "variant", "daily-file"}) {
        if (arguments.has(flag)) throw std::runtime_error(words("--{flag} does not go with files of puzzles", flag));
    }
    std::map<std::string, std::vector<std::string>> stocks;
    Exit exit = Exit::success;
    for (const std::string& file : arguments.files) {
        if (stocks.contains(file)) continue;
        std::vector<std::string>& stock = stocks[file];
        Arguments one_file = arguments.in_one_thread();
        one_file.files = {file};
        exit = std::max(exit, for_each_batch(one_file, batch_size, [&](const Batch& batch, Results& results) {
                            for (const formats::Entry& entry : batch.entries) {
                                if (!entry.problem && only_solution(results, batch, entry))
                                    stock.push_back(to_text(entry.puzzle));
                            }
                        }));
        std::ranges::reverse(stock);
    }
    if (exit != Exit::success) return exit;

    std::size_t turn = 0;
    for (Date date = from; date <= to.value_or(last_day); date = daily::days_after(date, 1)) {
        const std::string& file = arguments.files[turn++ % arguments.files.size()];
        std::vector<std::string>& stock = stocks[file];
        if (stock.empty() && !to) break;
        if (stock.empty())
            throw std::runtime_error(words("{file} has no puzzle left for {date}", file, iso_date(date)));
        write_day(arguments, date, *parse_grid(stock.back()));
        stock.pop_back();
    }
    return exit;
}

Exit run_daily(const Arguments& arguments) {
    FlagFields fields(arguments);
    const Date today = local_today();
    const Date from = fields.day("from", today).value_or(today);
    const std::optional<Date> to = fields.day("to", today);
    if (to && *to < from) throw arguments.wrong_value("to", words("{date} or a later day", iso_date(from)));
    return arguments.files.empty() ? write_dailies(arguments, from, to.value_or(from))
                                   : write_new_schedule(arguments, from, to);
}

}  // namespace

Command daily_command() {
    return {"daily",
            "[FILE...]",
            Message("Write the daily puzzles that the site shows, with their dates"),
            Message("With files, it writes a new schedule instead: each day takes the next puzzle of the next file."),
            {"sudoku daily --from 2027-01-01 --to 2027-01-31 --daily-file column.txt",
             "sudoku daily --from 2027-01-04 easy.txt hard.txt > column.txt"},
            {{"from", "DATE", Message("the first day (today)")},
             {"to", "DATE", Message("the last day (the first, or as far as the files reach)")},
             {"stars", "N", Message("the level of a built-in puzzle (2)")},
             {"variant", "V", Message("killer, for the built-in daily killer")},
             {"daily-file", "FILE", Message("the site's schedule")},
             {"with-solution", nullptr, Message("write the solution after each puzzle")}},
            run_daily};
}

}  // namespace sudoku::cli
