#include "open_schedule.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>

#include <sys/stat.h>

#include "files.hpp"
#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/log.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/service/system/schedule_file.hpp"

namespace sudoku::worker {
namespace {

daily::ReadSchedule read_sound_schedule(const std::string& file, daily::CheckPuzzles check) {
    daily::ReadSchedule read =
        service::read_schedule_file(Catalog::english(), read_file(file, daily::max_schedule_bytes / 1024), check);
    for (const auto& [line, note] : read.notes) fastcgi::log::warning(i18n::located(file, line, note));
    if (read.faults.empty()) return read;
    for (const auto& [line, fault] : std::span(read.faults).first(read.faults.size() - 1))
        fastcgi::log::error(i18n::located(file, line, fault));
    throw std::runtime_error(i18n::located(file, read.faults.back().line, read.faults.back().text));
}

std::optional<Grid> scheduled_clues(const web::Site& site, Date date) {
    const std::optional<daily::Puzzle> day = site.schedule ? site.schedule(date) : std::nullopt;
    return day ? std::optional(day->clues) : std::nullopt;
}

/// A file that is read while it is being saved, or was saved to a full disk, is empty or cut off and has no other
/// fault.
void check_replacement(const web::Site& serving, const web::Site& site, const std::string& file,
                       const daily::ReadSchedule& read) {
    const auto refusal = [&](const std::string& cause) { return std::runtime_error(i18n::located(file, 0, cause)); };
    if (serving.schedule && !file.empty() && read.days.empty())
        throw refusal("the schedule is now empty; if that is meant, restart");
    const Date today = serving.today();
    const std::optional<Grid> clues = scheduled_clues(site, today);
    if (clues == scheduled_clues(serving, today)) return;
    const std::string puzzle = "today's puzzle (" + iso_date(today) + ')';
    if (file.empty()) throw refusal("without daily-file, " + puzzle + " would be gone; if that is meant, restart");
    if (!clues) throw refusal(puzzle + " is published, and the file no longer has it; if that is meant, restart");
    if (read.unended_day == today)
        throw refusal(puzzle + " differs, and the file may be cut off in its line; if it is whole, add a line break");
    fastcgi::log::warning(i18n::located(file, 0, "this changes " + puzzle));
}

/// Names the days from today on that will have the built-in puzzles.
void log_days_lacking(const std::string& file, const std::vector<Date>& days, Date today) {
    constexpr int most_gaps_named = 10;
    constexpr int days_of_warning = 14;
    const auto warn = [&](const std::string& text) { fastcgi::log::warning(i18n::located(file, 0, text)); };
    if (days.empty()) return warn("the schedule is empty, so every day has the built-in puzzles");

    int gaps = 0;
    Date expected = today;
    for (const Date day : days) {
        if (day < today) continue;
        const Date day_before = daily::days_after(day, -1);
        if (day > expected && ++gaps <= most_gaps_named) {
            warn(expected == day_before ? "no puzzle for " + iso_date(expected)
                                        : "no puzzles from " + iso_date(expected) + " to " + iso_date(day_before));
        }
        expected = daily::days_after(day, 1);
    }
    if (gaps > most_gaps_named) warn("further gaps: " + std::to_string(gaps - most_gaps_named));

    const std::string end =
        (days.back() < today ? "the schedule ran out after " : "the schedule runs out after ") + iso_date(days.back());
    if (days.back() < daily::days_after(today, days_of_warning)) return warn(end);
    fastcgi::log::info(i18n::located(file, 0, end));
}

/// Unlike the time of modification, this is also new for an older file that was moved into place.
std::chrono::sys_seconds time_of_change(const std::string& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) fastcgi::throw_errno(file);
    return std::chrono::sys_seconds(std::chrono::seconds(status.st_ctime));
}

/// For the days in the feed. A reload sees which of them have changed. At a start, any may have when the file did.
std::map<Date, std::string> correction_times(const web::Site& site, const std::string& file,
                                             const cctz::time_zone& zone, const web::Site* serving) {
    const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const std::string time = feed_time(serving == nullptr ? std::min(now, time_of_change(file)) : now, zone);
    std::map<Date, std::string> times;
    for (int age = 0; age < web::days_in_feed; ++age) {
        const Date date = daily::days_after(site.today(), -age);
        if (serving == nullptr || scheduled_clues(*serving, date) != scheduled_clues(site, date)) {
            times[date] = time;
        } else if (serving->corrected) {
            times[date] = serving->corrected(date);
        }
    }
    return times;
}

}  // namespace

void open_schedule(web::Site& site, const Settings& settings, const cctz::time_zone& zone, const web::Site* serving) {
    const std::string file = settings.daily_file.string();
    if (file.empty() && serving == nullptr) return;
    const bool one_request = settings.task == Settings::Task::serve && fastcgi::started_as_cgi();
    const auto check = one_request ? daily::CheckPuzzles::when_asked : daily::CheckPuzzles::at_once;
    const daily::ReadSchedule read = file.empty() ? daily::ReadSchedule() : read_sound_schedule(file, check);
    if (!read.days.empty()) site.schedule = read.schedule;
    if (serving != nullptr) check_replacement(*serving, site, file, read);
    if (!file.empty() && !one_request) log_days_lacking(file, read.days, site.today());
    site.corrected = [times = correction_times(site, file, zone, serving)](Date date) {
        return times.contains(date) ? times.at(date) : "";
    };
}

std::string feed_time(std::chrono::sys_seconds time, const cctz::time_zone& zone) {
    return cctz::format("%Y-%m-%dT%H:%M:%S%Ez", time, zone);
}

}  // namespace sudoku::worker
