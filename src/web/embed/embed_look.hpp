#pragma once

#include <string>
#include <string_view>

#include "web/fields.hpp"

namespace sudoku::web {

/// An embed's colours. Both are empty by default, and can hold neither CSS nor markup.
struct Look {
    std::string_view theme{};  ///< `auto`, `light` or `dark`.
    std::string accent{};      ///< Six hex digits.
};

Look read_look(const Visit& visit, Fields& fields);
/// The default in place of a wrong one, for the page that reports it.
Look valid_look(const Visit& visit);

}  // namespace sudoku::web
