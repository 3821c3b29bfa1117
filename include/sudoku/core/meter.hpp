#pragma once

#include <cstdint>

#include "sudoku/core/interruption.hpp"

namespace sudoku {

/// Work of any sort. Each sort has a fixed price, about the nanoseconds that it takes in an optimised build. No clock
/// is read, so load cannot change an answer.
using Ticks = std::int64_t;

/// Bounds all the work that its thread does while it lives. Whatever searches, reasons, generates or unpacks pays the
/// thread's meter by itself, so no caller can forget to. Once that is spent, each ends as if its own budget were.
/// A thread without a meter has no such bound.
class Meter {
public:
    static constexpr Ticks unlimited = INT64_MAX;

    /// Within another meter it is a share of that one, and has its interruption.
    explicit Meter(Ticks allowed);
    /// The interruption ends the work at once.
    Meter(Ticks allowed, Interruption interruption);
    /// For work that must be finished whatever it costs. Only an interruption ends it, and nobody pays.
    static Meter exemption() { return Meter(Exempt()); }
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter();

    Ticks used() const { return used_; }

    /// Pays the thread's meter, if it has one.
    static void pay(Ticks price) {
        if (current != nullptr) current->add(price);
    }
    static bool spent() { return current != nullptr && current->used_ > current->allowed_; }
    static Ticks left();

private:
    struct Exempt {};
    explicit Meter(Exempt /*tag*/);

    void add(Ticks price) {
        used_ += price;
        if (used_ >= next_question_) ask_interruption();
    }
    void ask_interruption();

    static inline constinit thread_local Meter* current = nullptr;

    Meter* outer_;
    Interruption interruption_;
    Ticks allowed_;
    Ticks used_ = 0;
    Ticks next_question_ = 0;
    bool exempt_ = false;
};

}  // namespace sudoku
