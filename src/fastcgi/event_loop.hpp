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
    EventLoop(const Listener& listener, const Application& application, const ServerOptions& options);

    /// Returns after SIGTERM or SIGINT, once every accepted request is answered.
    void run();

private:
    void watch(int operation, int descriptor, std::uint32_t events);
    void set_accepting(bool accepting);
    void accept_one(Clock::time_point now);
    void serve_connection(int descriptor, Clock::time_point now, SlowLane::Finished* finished = nullptr);
    void close_overdue(Clock::time_point now);
    void close_idle(Clock::time_point now);

    const Listener& listener_;
    const Application& application_;
    ServerOptions options_;
    Codec codec_;
    Signals signals_;
    SlowLane slow_lane_;  ///< After `signals_`, so that its thread starts with them blocked.
    Descriptor epoll_;
    std::uint64_t accepted_ = 0;
    std::unordered_map<int, Connection> connections_;
    bool accepting_ = false;
    bool stopping_ = false;
};

}  // namespace sudoku::fastcgi
