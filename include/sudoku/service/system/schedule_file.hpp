#pragma once

#include "sudoku/daily/schedule.hpp"

namespace sudoku::service {

/// Reads a schedule in any text encoding, with its puzzles in any format.
daily::ReadSchedule read_schedule_file(const Catalog& words, std::string_view bytes,
                                       daily::CheckPuzzles check = daily::CheckPuzzles::at_once);

}  // namespace sudoku::service
