#include "connection.hpp"

#include <array>
#include <cerrno>
#include <utility>

#include <sys/socket.h>

namespace sudoku::fastcgi {

void Connection::serve(const Services& services, Clock::time_point now) {
    if (state_ == State::closed) return;
    // A peer that sends one request and waits has taken all earlier replies, so the socket's buffer is empty.
    bool peer_is_waiting = output_.empty() && !std::exchange(resumed_, false);
    if (output_.empty()) {
        receive();
    } else {
        send();
    }
    // The next request waits until the last reply has left, which bounds what a slow reader can make us hold.
    while (state_ == State::open && output_.empty()) {
        Frame frame = framer_.next();
        if (frame.kind == Frame::Kind::incomplete) break;
        busy_since_ = now;
        answer(std::move(frame), services, std::exchange(peer_is_waiting, false) && framer_.idle());
    }
    const bool between_requests = state_ == State::open && output_.empty() && framer_.idle();
    busy_since_ = between_requests ? std::nullopt : std::optional(busy_since_.value_or(now));
}

void Connection::answer(Frame frame, const Services& services, bool buffer_is_empty) {
    const std::optional<int> socket = buffer_is_empty ? std::optional(socket_.number()) : std::nullopt;
    Reply reply = services.codec.answer(frame, services.application, socket, Effort::quick_only);
    if (reply.deferred) {
        if (services.slow_lane.submit({socket_.number(), serial_}, frame)) {
            state_ = State::waiting;
            return;
        }
        reply = services.codec.answer(frame, services.application, socket, Effort::refuse);
    }
    start_sending(std::move(reply), frame.excess != http::Request::Excess::none);
}

void Connection::resume(SlowLane::Finished finished, Clock::time_point now) {
    if (finished.ticket.serial != serial_ || state_ != State::waiting) return;
    state_ = State::open;
    resumed_ = true;
    busy_since_ = now;
    start_sending(std::move(finished.reply), false);
}

void Connection::start_sending(Reply reply, bool peer_still_sending) {
    output_ = std::move(reply.bytes);
    if (!reply.keep_connection) state_ = peer_still_sending ? State::refusing : State::closing;
    send();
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
