#pragma once

#include <chrono>
#include <string>

#include <cctz/time_zone.h>

#include "settings.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::worker {

/// Gives the editor's schedule, if there is one, to a site that has its clock, and logs the days that it lacks.
/// Throws if the file has a fault, or if it seems to have lost what the site that is `serving` has published.
void open_schedule(web::Site& site, const Settings& settings, const cctz::time_zone& zone, const web::Site* serving);

/// As RFC 3339 writes it.
std::string feed_time(std::chrono::sys_seconds time, const cctz::time_zone& zone);

}  // namespace sudoku::worker
