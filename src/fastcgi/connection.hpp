#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "codec.hpp"
#include "framer.hpp"
#include "slow_lanes.hpp"
#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// What a worker's connections share.
struct Services {
    Codec& codec;
    const Application& application;
    SlowLanes& slow_lanes;
    Metrics& metrics;
};

/// One non-blocking connection from a web server.
class Connection {
public:
    enum class Need { input, output, slow_reply, nothing };

    Connection(const Services& services, Descriptor socket, Clock::time_point now)
        : services_(services), socket_(std::move(socket)), busy_since_(now) {}
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    /// Does what the socket allows without waiting. One call reads once, so no client can starve another.
    void serve(Clock::time_point now);
    /// Replies to the request that went to the slow lanes.
    void resume(const http::Response& response, Clock::time_point now);
    /// True if that request has taken longer than the web server said it would wait.
    bool is_overdue(Clock::time_point now) const;
    /// Gives that request up with a 504. No answer at all would tell the web server that this host is lost.
    void reply_gateway_timeout(Clock::time_point now);

    Need need() const;
    /// Since when we have waited for the peer to send the rest of a request, or to read a reply. None if we do not.
    std::optional<Clock::time_point> busy_since() const {
        return state_ == State::waiting ? std::nullopt : busy_since_;
    }
    /// True between requests.
    bool idle() const { return !busy_since_; }

private:
    enum class State {
        open,
        waiting,    ///< For the slow lanes.
        closing,    ///< Close once the output has left.
        refusing,   ///< The same, but the peer may still be sending a request that we refused.
        lingering,  ///< Discard until the peer closes; closing first could destroy the reply in transit.
        closed,
    };

    void take_frames(bool peer_is_waiting, Clock::time_point now);
    /// `buffer_is_empty` means that the socket has nothing left to send, so a small reply cannot block.
    void answer(const Frame& frame, bool buffer_is_empty);
    void answer_request(const Frame& frame, bool buffer_is_empty);
    void reply(const http::Response& response, bool buffer_is_empty);
    void start_sending(std::string bytes, State next);
    void drop_as_broken();
    void receive();
    void notice_end_of_input();
    void notice_abort();
    void abandon_slow_request(State next);
    void send();

    const Services& services_;
    Descriptor socket_;
    Framer framer_;
    std::optional<Exchange> exchange_;  ///< The request being answered.
    Clock::time_point arrival_time_;    ///< Of that request.
    std::size_t route_ = 0;             ///< The route that the metrics count it under.
    std::string output_;
    std::size_t sent_ = 0;
    State state_ = State::open;
    bool input_ended_ = false;
    std::optional<Clock::time_point> busy_since_;
};

}  // namespace sudoku::fastcgi
