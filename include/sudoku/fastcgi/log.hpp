#pragma once

#include <string_view>

/// One line an event on standard error. Control characters are escaped, so a message cannot forge another line.
namespace sudoku::fastcgi::log {

void info(std::string_view message);
void warning(std::string_view message);
void error(std::string_view message);

}  // namespace sudoku::fastcgi::log
