#pragma once

#include "settings.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::worker {

/// Reads the files that the settings name, and adds the clock and randomness. Throws with file, line and cause.
/// At a reload, `serving` is the site that this one is to replace.
web::Site open_site(const Settings& settings, const web::Site* serving = nullptr);

}  // namespace sudoku::worker
