#include "connection.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <sys/socket.h>

#include "respond.hpp"

namespace sudoku::fastcgi {

void Connection::serve(Clock::time_point now) {
    // A peer that sends one request and waits has taken all earlier replies, so the socket's buffer is empty.
    const bool peer_is_waiting = output_.empty();
    peer_is_waiting ? receive() : send();
    take_frames(peer_is_waiting, now);
}

void Connection::resume(const SlowLane::Finished& finished, Clock::time_point now) {
    if (finished.ticket.serial != serial_ || state_ != State::waiting) return;
    busy_since_ = now;
    reply(finished.response, false);
    take_frames(false, now);
}

void Connection::take_frames(bool peer_is_waiting, Clock::time_point now) {
    // The next request waits until the last reply has left, which bounds what a slow reader can make us hold.
    while (state_ == State::open && output_.empty()) {
        const Frame frame = framer_.next();
        if (frame.kind == Frame::Kind::incomplete) break;
        busy_since_ = now;
        answer(frame, std::exchange(peer_is_waiting, false) && framer_.idle());
    }
    const bool between_requests = state_ == State::open && output_.empty() && framer_.idle();
    busy_since_ = between_requests ? std::nullopt : std::optional(busy_since_.value_or(now));
}

void Connection::answer(const Frame& frame, bool buffer_is_empty) {
    switch (frame.kind) {
        case Frame::Kind::request: return answer_request(frame, buffer_is_empty);
        case Frame::Kind::management: return start_sending(frame.records, State::open);
        case Frame::Kind::aborted: return start_sending(frame.records, State::closing);
        case Frame::Kind::incomplete:
        case Frame::Kind::broken: return drop_as_broken();
    }
}

void Connection::answer_request(const Frame& frame, bool buffer_is_empty) {
    arrived_ = Clock::now();
    const Application& application = services_.application;
    exchange_ = services_.codec.decode(frame, application.base_path);
    if (!exchange_) return drop_as_broken();

    const http::Request& request = exchange_->request;
    if (const std::optional<http::Response> response = respond_if_quick(application, request)) {
        reply(*response, buffer_is_empty);
    } else if (services_.slow_lane.submit({socket_.number(), serial_}, request)) {
        state_ = State::waiting;
    } else {
        reply(respond_as_busy(application, request), buffer_is_empty);
    }
}

void Connection::reply(const http::Response& response, bool buffer_is_empty) {
    services_.metrics.count_request(exchange_->request.path, response.status, Clock::now() - arrived_);
    const std::optional<int> socket = buffer_is_empty ? std::optional(socket_.number()) : std::nullopt;
    std::optional<std::string> rest = Codec::encode(*exchange_, response, socket);
    State next = exchange_->keep_connection ? State::open : State::closing;
    if (!exchange_->whole) next = State::refusing;
    exchange_.reset();
    rest ? start_sending(std::move(*rest), next) : drop_as_broken();
}

void Connection::start_sending(std::string bytes, State next) {
    output_ = std::move(bytes);
    state_ = next;
    send();
}

void Connection::drop_as_broken() {
    services_.metrics.count(Metrics::Event::broken_connection);
    state_ = State::closed;
}

Connection::Need Connection::need() const {
    if (state_ == State::waiting) return Need::slow_reply;
    if (state_ == State::closed) return Need::nothing;
    return output_.empty() ? Need::input : Need::output;
}

void Connection::receive() {
    std::array<char, std::size_t{32} * 1024> block;
    const ssize_t count = ::recv(socket_.number(), block.data(), block.size(), 0);
    if (count == 0 || (count < 0 && errno != EAGAIN)) state_ = State::closed;
    if (count > 0 && state_ != State::lingering) framer_.feed({block.data(), static_cast<std::size_t>(count)});
}

void Connection::send() {
    while (sent_ < output_.size()) {
        const ssize_t count = ::send(socket_.number(), &output_[sent_], output_.size() - sent_, MSG_NOSIGNAL);
        if (count < 0) {
            if (errno != EAGAIN) state_ = State::closed;
            return;
        }
        sent_ += static_cast<std::size_t>(count);
    }
    std::string().swap(output_);
    sent_ = 0;
    if (state_ == State::closing) state_ = State::closed;
    if (state_ == State::refusing) {
        ::shutdown(socket_.number(), SHUT_WR);
        state_ = State::lingering;
    }
}

}  // namespace sudoku::fastcgi
