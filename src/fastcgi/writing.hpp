#pragma once

#include <string>
#include <string_view>

/// The few records that libfcgi does not write for us.
namespace sudoku::fastcgi {

/// A request in as few records as it takes, without padding.
std::string plain_request(int request_id, std::string_view begin, std::string_view params, std::string_view body);

/// libfcgi has no call for this.
std::string acknowledge_abort(int request_id);

/// libfcgi's own answer overruns a buffer if a name is repeated, crashes on a NUL, and leaks for an unknown type.
std::string answer_management(int type, std::string_view content);

}  // namespace sudoku::fastcgi
