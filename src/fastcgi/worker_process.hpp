#pragma once

#include <optional>
#include <string>

#include <sys/types.h>

#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// A worker, as its parent sees it.
class WorkerProcess {
public:
    /// How often the parent calls `check_heartbeat`.
    static constexpr std::chrono::milliseconds check_period{250};

    /// Forks. None, with the cause logged, if that cannot be done now.
    static std::optional<WorkerProcess> start(const Listener& listener, const Deployment& deployment, Metrics& metrics);

    Clock::time_point started() const { return started_; }
    /// True if `check_heartbeat` gave up on it.
    bool hung() const { return hung_; }

    /// Asks it to finish what it has accepted, and end.
    void retire();
    /// Kills it if it has been silent for too long, or has not finished in time.
    void check_heartbeat();
    /// True once it has ended. Any end but a retirement is logged.
    bool reap();

private:
    WorkerProcess(pid_t pid, WorkerGauges& gauges, const ServerOptions& options)
        : pid_(pid), gauges_(&gauges), options_(options) {}

    std::string name() const { return "worker " + std::to_string(pid_); }

    pid_t pid_;
    WorkerGauges* gauges_;
    ServerOptions options_;
    Clock::time_point started_ = Clock::now();
    std::uint64_t heartbeats_seen_ = 0;
    // These two add up checks instead of reading the clock, so a machine that was suspended loses no worker.
    Clock::duration silent_for_{};
    std::optional<Clock::duration> retiring_for_{};
    bool hung_ = false;
};

}  // namespace sudoku::fastcgi
