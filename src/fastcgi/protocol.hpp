#pragma once

#include <string>
#include <string_view>

/// The few parts of FastCGI's wire format that libfcgi does not check or write for us.
namespace sudoku::fastcgi {

/// libfcgi allocates whatever length a pair claims, and aborts if it cannot, so it must see no false claim.
bool are_whole_pairs(std::string_view pairs);

/// A request in as few records as it takes, without padding.
std::string plain_request(int request_id, std::string_view begin, std::string_view params, std::string_view body);

/// For a reply that libfcgi cannot send in one write. Gathering its writes in a file takes 13% more CPU for a game
/// page.
std::string plain_reply(int request_id, std::string_view head, std::string_view body);

/// Ends a request. It also acknowledges an abort, for which libfcgi has no call.
std::string end_record(int request_id);
/// Ends a request for any role but a responder's.
std::string unknown_role_record(int request_id);

/// libfcgi's own answer overruns a buffer if a name is repeated, crashes on a NUL, and leaks for an unknown type.
std::string answer_management(int type, std::string_view content);

}  // namespace sudoku::fastcgi
