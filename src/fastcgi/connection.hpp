#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "codec.hpp"
#include "framer.hpp"
#include "slow_lane.hpp"
#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// What a worker's connections share.
struct Services {
    Codec& codec;
    const Application& application;
    SlowLane& slow_lane;
    Metrics& metrics;
};

/// One non-blocking connection from a web server.
class Connection {
public:
    enum class Need { input, output, slow_reply, nothing };

    Connection(const Services& services, Descriptor socket, Clock::time_point now, std::uint64_t serial = 0)
        : services_(services), socket_(std::move(socket)), serial_(serial), busy_since_(now) {}

    /// Does what the socket allows without waiting. One call reads once, so no client can starve another.
    void serve(Clock::time_point now);
    /// Replies to the request that went to the slow lane, unless that was an earlier connection's.
    void resume(const SlowLane::Finished& finished, Clock::time_point now);

    Need need() const;
    /// Since when the peer has owed us the rest of a request, or the reading of a reply. None if it owes nothing.
    std::optional<Clock::time_point> busy_since() const {
        return state_ == State::waiting ? std::nullopt : busy_since_;
    }
    /// True between requests.
    bool idle() const { return !busy_since_; }

private:
    enum class State {
        open,
        waiting,    ///< For the slow lane.
        closing,    ///< Close once the output has left.
        refusing,   ///< The same, but the peer is still sending an oversized request.
        lingering,  ///< Discard until the peer closes; closing first could destroy the reply in transit.
        closed,
    };

    void take_frames(bool peer_is_waiting, Clock::time_point now);
    void answer(const Frame& frame, bool buffer_is_empty);
    void answer_request(const Frame& frame, bool buffer_is_empty);
    void reply(const http::Response& response, bool buffer_is_empty);
    void start_sending(std::string bytes, State next);
    void drop_as_broken();
    void receive();
    void send();

    const Services& services_;
    Descriptor socket_;
    std::uint64_t serial_;
    Framer framer_;
    std::optional<Exchange> exchange_;  ///< The request being answered.
    Clock::time_point arrived_;         ///< Its time.
    std::string output_;
    std::size_t sent_ = 0;
    State state_ = State::open;
    std::optional<Clock::time_point> busy_since_;
};

}  // namespace sudoku::fastcgi
