#include "connection.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <sys/socket.h>

#include "respond.hpp"

namespace sudoku::fastcgi {

namespace {

bool is_unix_socket(const Descriptor& socket) {
    int family = 0;
    socklen_t size = sizeof family;
    return ::getsockopt(socket.number(), SOL_SOCKET, SO_DOMAIN, &family, &size) == 0 && family == AF_UNIX;
}

}  // namespace

Connection::~Connection() {
    if (state_ == State::waiting) abandon_slow_request(State::closed);
}

void Connection::serve(Clock::time_point now) {
    // A peer that sends one request and waits has taken all earlier replies, so the socket's buffer is empty.
    const bool peer_is_waiting = output_.empty();
    if (peer_is_waiting) {
        receive();
    } else {
        send();
    }
    take_frames(peer_is_waiting, now);
}

void Connection::resume(const http::Response& response, Clock::time_point now) {
    state_ = State::open;
    busy_since_ = now;
    reply(response, false);
    take_frames(false, now);
}

bool Connection::is_overdue(Clock::time_point now) const {
    if (state_ != State::waiting || !exchange_->request.patience) return false;
    return now - arrival_time_ >= *exchange_->request.patience;
}

void Connection::reply_gateway_timeout(Clock::time_point now) {
    services_.slow_lanes.withdraw(socket_.number());
    resume({http::Status::gateway_timeout}, now);
}

void Connection::take_frames(bool peer_is_waiting, Clock::time_point now) {
    // The next request waits until the last reply has left, which bounds what a slow reader can make us hold.
    while (state_ == State::open && output_.empty()) {
        const Frame frame = framer_.next();
        if (frame.kind == Frame::Kind::incomplete) break;
        busy_since_ = now;
        answer(frame, peer_is_waiting && framer_.idle());
        peer_is_waiting = false;
    }
    if (state_ == State::waiting) notice_abort();
    const bool between_requests = state_ == State::open && output_.empty() && framer_.idle();
    if (between_requests) {
        busy_since_.reset();
    } else if (!busy_since_) {
        busy_since_ = now;
    }
}

void Connection::answer(const Frame& frame, bool buffer_is_empty) {
    switch (frame.kind) {
        case Frame::Kind::request: return answer_request(frame, buffer_is_empty);
        case Frame::Kind::management: return start_sending(frame.records, State::open);
        case Frame::Kind::aborted: return start_sending(frame.records, State::closing);
        case Frame::Kind::declined: return start_sending(frame.records, State::refusing);
        case Frame::Kind::incomplete:
        case Frame::Kind::broken: return drop_as_broken();
    }
}

void Connection::answer_request(const Frame& frame, bool buffer_is_empty) {
    arrival_time_ = Clock::now();
    const Application& application = services_.application;
    exchange_ = services_.codec.decode(frame, application.base_path);
    if (!exchange_) return drop_as_broken();

    const http::Request& request = exchange_->request;
    const http::Triage triaged = triage(application, request);
    route_ = triaged.route;
    if (triaged.response) {
        reply(*triaged.response, buffer_is_empty);
    } else if (services_.slow_lanes.submit(socket_.number(), request, triaged.lengthy, route_)) {
        state_ = State::waiting;
    } else {
        reply(respond_as_busy(application, request), buffer_is_empty);
    }
}

void Connection::reply(const http::Response& response, bool buffer_is_empty) {
    services_.metrics.count_request(route_, response.status, Clock::now() - arrival_time_);
    const std::optional<int> socket = buffer_is_empty ? std::optional(socket_.number()) : std::nullopt;
    std::optional<std::string> rest = Codec::encode(*exchange_, response, socket);
    State next = exchange_->keep_connection ? State::open : State::closing;
    if (!exchange_->whole) next = State::refusing;
    exchange_.reset();
    if (!rest) return drop_as_broken();
    start_sending(std::move(*rest), next);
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
    // While it waits, it listens for an abort or a close, but gathers no further requests.
    if (state_ == State::waiting) return framer_.idle() && !input_ended_ ? Need::input : Need::slow_reply;
    if (state_ == State::closed) return Need::nothing;
    return output_.empty() ? Need::input : Need::output;
}

void Connection::receive() {
    std::array<char, std::size_t{32} * 1024> block;
    const ssize_t count = ::recv(socket_.number(), block.data(), block.size(), 0);
    if (count == 0 || (count < 0 && errno != EAGAIN)) notice_end_of_input();
    if (count > 0 && state_ != State::lingering) framer_.feed({block.data(), static_cast<std::size_t>(count)});
}

void Connection::notice_end_of_input() {
    if (state_ != State::waiting) {
        state_ = State::closed;
        return;
    }
    // A peer may close its own direction and still read. A unix socket reports the end of input a second time
    // when the peer closes fully. TCP cannot tell the two apart, and there web servers mean a full close.
    const bool reported_before = std::exchange(input_ended_, true);
    if (reported_before || !is_unix_socket(socket_)) abandon_slow_request(State::closed);
}

void Connection::notice_abort() {
    std::optional<std::string> acknowledgement = framer_.take_abort();
    if (!acknowledgement) return;
    abandon_slow_request(State::closing);
    start_sending(std::move(*acknowledgement), State::closing);
}

void Connection::abandon_slow_request(State next) {
    services_.slow_lanes.withdraw(socket_.number());
    services_.metrics.count(Metrics::Event::abandoned_request);
    exchange_.reset();
    state_ = next;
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
    std::string().swap(output_);  // Unlike clear(), this frees the memory.
    sent_ = 0;
    if (state_ == State::closing) state_ = State::closed;
    if (state_ == State::refusing) {
        ::shutdown(socket_.number(), SHUT_WR);
        state_ = State::lingering;
    }
}

}  // namespace sudoku::fastcgi
