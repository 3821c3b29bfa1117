#pragma once

#include "game_form.hpp"
#include "sudoku/http/html_writer.hpp"
#include "sudoku/i18n/phrases.hpp"

/// A hint on the game's page. `GameForm::link` says up to which link a chain is shown.
namespace sudoku::web {

/// The hint, drawn over the board. The status says the same in words.
void write_overlay(html::Writer& out, const GameForm& form, const play::Effect& effect);

/// Of a chain the status says only the link on show, since all of them are listed below it.
void shorten_to_link(i18n::Outcome& outcome, const Catalog& words, const GameForm& form, const play::Effect& effect);

/// For a step that is explained: its chain, its lesson, and what the marks mean.
void write_step_offers(html::Writer& out, const Visit& visit, const GameForm& form, const play::Effect& effect);

}  // namespace sudoku::web
