#pragma once

#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

/// Compresses a text with gzip, if the request accepts that. ISA-L takes an eighth of the time of a web server's zlib.
/// Files that never change are left to the web server, which keeps one copy for all and can afford to pack it tighter.
void compress(http::Response& response, const http::Request& request);

}  // namespace sudoku::fastcgi
