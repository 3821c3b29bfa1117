#pragma once

#include "sudoku/http/html_writer.hpp"
#include "web/visit.hpp"

namespace sudoku::web {

/// For the game's form.
void write_language_picker(html::Writer& out, const Visit& visit);
/// The same in a form of its own, which repeats the request.
void write_language_form(html::Writer& out, const Visit& visit);

/// Every GET form needs this, since browsers drop the query of its address.
void write_chosen_language(html::Writer& out, const Visit& visit);

}  // namespace sudoku::web
