#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>

#include "codec.hpp"
#include "framer.hpp"
#include "slow_lane.hpp"
#include "sudoku/fastcgi/descriptor.hpp"

namespace sudoku::fastcgi {

/// What a worker's connections share.
struct Services {
    Codec& codec;
    const Application& application;
    SlowLane& slow_lane;
};

/// One non-blocking connection from a web server.
class Connection {
public:
    enum class Need { input, output, slow_reply, nothing };

    Connection(Descriptor socket, Clock::time_point now, std::uint64_t serial = 0)
        : socket_(std::move(socket)), serial_(serial), busy_since_(now) {}

    /// Does what the socket allows without waiting. One call reads once, so no client can starve another.
    void serve(const Services& services, Clock::time_point now);
    /// Takes the reply to the request that went to the slow lane, unless that was an earlier connection's.
    void resume(SlowLane::Finished finished, Clock::time_point now);

    Need need() const;
    /// Since when a request has been arriving or its reply leaving; none between requests.
    std::optional<Clock::time_point> busy_since() const { return busy_since_; }

private:
    enum class State {
        open,
        waiting,    ///< For the slow lane.
        closing,    ///< Close once the output has left.
        refusing,   ///< The same, but the peer is still sending an oversized request.
        lingering,  ///< Discard until the peer closes; closing first could destroy the reply in transit.
        closed,
    };

    void answer(Frame frame, const Services& services, bool buffer_is_empty);
    void start_sending(Reply reply, bool peer_still_sending);
    void receive();
    void send();

    Descriptor socket_;
    std::uint64_t serial_;
    Framer framer_;
    std::string output_;
    std::size_t sent_ = 0;
    bool resumed_ = false;  ///< A slow reply has only just been sent.
    State state_ = State::open;
    std::optional<Clock::time_point> busy_since_;
};

}  // namespace sudoku::fastcgi
