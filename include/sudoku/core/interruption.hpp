#pragma once

#include <functional>

namespace sudoku {

/// Lets a caller stop work whose result it no longer wants. A `Meter` asks it, and is then spent.
class Interruption {
public:
    Interruption() = default;
    /// `should_stop` is asked every millisecond or so. It must outlive the work, and stay true once it is.
    explicit Interruption(const std::function<bool()>& should_stop) : should_stop_(&should_stop) {}
    explicit Interruption(std::function<bool()>&&) = delete;

    bool requested() const { return should_stop_ != nullptr && (*should_stop_)(); }

private:
    const std::function<bool()>* should_stop_ = nullptr;
};

}  // namespace sudoku
