#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>

#include "sudoku/fastcgi/descriptor.hpp"

namespace sudoku::fastcgi {

/// Blocks signals and delivers them through a descriptor, so that none interrupts a request.
class Signals {
public:
    Signals(std::initializer_list<int> numbers);

    int number() const { return descriptor_.number(); }
    /// A pending signal, without waiting.
    std::optional<int> take();
    /// The next signal, or none at the deadline or once the other descriptor is readable.
    std::optional<int> wait_until(std::chrono::steady_clock::time_point deadline, int other_descriptor = -1);

private:
    Descriptor descriptor_;
};

}  // namespace sudoku::fastcgi
