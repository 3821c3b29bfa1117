#pragma once

#include <chrono>
#include <functional>

#include <sys/types.h>

#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// A copy of the parent, which supervises workers of its own while a slow reload keeps the parent busy.
/// The reload cannot run on a thread instead: a worker forked meanwhile would inherit whatever locks it held.
class StandIn {
public:
    /// Forks. Unless dismissed within a second, the copy calls `supervise`, which must return after SIGTERM.
    explicit StandIn(const std::function<void()>& supervise);

    /// Asks it to end. If it had not begun, it is gone when this returns.
    void dismiss();
    /// True once it has ended.
    bool reap();

private:
    static constexpr std::chrono::seconds delay{1};

    Clock::time_point begins_ = Clock::now() + delay;
    pid_t pid_ = -1;  ///< Negative once it is gone.
};

}  // namespace sudoku::fastcgi
