#pragma once

#include "settings.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::worker {

/// Reads the files that the settings name, and adds the clock and randomness. Throws with file, line and cause.
web::Site open_site(const Settings& settings);

}  // namespace sudoku::worker
