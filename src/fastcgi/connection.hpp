#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "codec.hpp"
#include "framer.hpp"
#include "sudoku/fastcgi/descriptor.hpp"

namespace sudoku::fastcgi {

using Clock = std::chrono::steady_clock;

/// One non-blocking connection from a web server.
class Connection {
public:
    enum class Need { input, output, nothing };

    Connection(Descriptor socket, Clock::time_point now) : socket_(std::move(socket)), busy_since_(now) {}

    /// Does what the socket allows without waiting. One call reads once, so no client can starve another.
    void serve(Codec& codec, const Application& application, Clock::time_point now);

    Need need() const;
    /// Since when a request has been arriving or its reply leaving; none between requests.
    std::optional<Clock::time_point> busy_since() const { return busy_since_; }

private:
    enum class State {
        open,
        closing,    ///< Close once the output has left.
        refusing,   ///< The same, but the peer is still sending an oversized request.
        lingering,  ///< Discard until the peer closes; closing first could destroy the reply in transit.
        closed,
    };

    void receive();
    void send();

    Descriptor socket_;
    Framer framer_;
    std::string output_;
    std::size_t sent_ = 0;
    State state_ = State::open;
    std::optional<Clock::time_point> busy_since_;
};

}  // namespace sudoku::fastcgi
