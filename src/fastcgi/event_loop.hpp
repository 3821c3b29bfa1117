#pragma once

#include <cstdint>
#include <unordered_map>

#include "codec.hpp"
#include "connection.hpp"
#include "signals.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// One worker: a single thread that serves all its connections in turn.
class EventLoop {
public:
    EventLoop(const Listener& listener, const Deployment& deployment, Metrics& metrics, WorkerGauges& gauges);

    /// Returns after SIGTERM or SIGINT, once every accepted request is answered.
    void run();

private:
    void watch(int operation, int descriptor, std::uint32_t events);
    void dispatch(int descriptor, Clock::time_point now);
    void update_gauges(Clock::time_point now);
    void set_accepting(bool accepting);
    void accept_one(Clock::time_point now);
    void make_room(Clock::time_point now);
    void with_connection(int descriptor, const auto& action);
    void close_stalled(Clock::time_point before);
    void time_out_overdue(Clock::time_point now);
    void close_idle(Clock::time_point now);

    const Listener& listener_;
    const ServerOptions& options_;
    WorkerGauges& gauges_;
    Codec codec_;
    Signals signals_;
    SlowLanes slow_lanes_;  ///< After `signals_`, so that its threads start with them blocked.
    Services services_;
    Descriptor epoll_;
    std::unordered_map<int, Connection> connections_;
    Clock::time_point next_warning_{};
    bool accepting_ = false;
    bool stopping_ = false;
};

}  // namespace sudoku::fastcgi
