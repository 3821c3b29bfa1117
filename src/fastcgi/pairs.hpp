#pragma once

#include <optional>
#include <string_view>

namespace sudoku::fastcgi {

/// Removes one of FastCGI's name-value pairs from the front of `pairs`, and returns its name. None if the pair
/// claims more bytes than there are.
std::optional<std::string_view> take_pair(std::string_view& pairs);

/// libfcgi allocates whatever length a pair claims, and aborts if it cannot, so it must see no false claim.
bool are_whole_pairs(std::string_view pairs);

}  // namespace sudoku::fastcgi
