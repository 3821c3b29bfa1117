#include "sudoku/core/meter.hpp"

#include <algorithm>

namespace sudoku {

Meter::Meter(Ticks allowed) : Meter(allowed, current == nullptr ? Interruption() : current->interruption_) {}

Meter::Meter(Ticks allowed, Interruption interruption)
    : outer_(current), interruption_(interruption), allowed_(spent() ? -1 : std::min(allowed, left())) {
    current = this;
}

Meter::Meter(Exempt /*tag*/) : Meter(unlimited) {
    allowed_ = unlimited;
    exempt_ = true;
}

Meter::~Meter() {
    current = outer_;
    if (!exempt_) pay(used_);
}

Ticks Meter::left() {
    if (current == nullptr) return unlimited;
    return spent() ? 0 : current->allowed_ - current->used_;
}

void Meter::ask_interruption() {
    constexpr Ticks between_questions = 200'000;
    next_question_ = used_ + between_questions;
    if (!interruption_.requested()) return;
    allowed_ = -1;
    next_question_ = unlimited;
}

}  // namespace sudoku
