#pragma once

#include "sudoku/generate/examples.hpp"
#include "sudoku/http/html_writer.hpp"
#include "web/fields.hpp"

namespace sudoku::web {

/// Values of the field `practice`.
struct PracticeNumbers {
    int present;
    int next;
};

/// A position in which to find a technique, and the verdict on the learner's `cell` and `digit`.
void write_practice(html::Writer& out, const Visit& visit, Fields& fields, const generate::Example& example,
                    PracticeNumbers numbers);

}  // namespace sudoku::web
