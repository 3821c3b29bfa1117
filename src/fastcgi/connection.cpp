#include "connection.hpp"

#include <array>
#include <cerrno>

#include <sys/socket.h>

namespace sudoku::fastcgi {

void Connection::serve(Codec& codec, const Application& application, Clock::time_point now) {
    if (output_.empty()) {
        receive();
    } else {
        send();
    }
    // The next request waits until the last reply has left, which bounds what a slow reader can make us hold.
    while (state_ == State::open && output_.empty()) {
        const Frame frame = framer_.next();
        if (frame.kind == Frame::Kind::incomplete) break;
        // A peer that has sent nothing further has taken all earlier replies, so the socket's buffer is empty.
        Reply reply = codec.answer(frame, application, framer_.idle() ? std::optional(socket_.number()) : std::nullopt);
        output_ = std::move(reply.bytes);
        if (!reply.keep_connection)
            state_ = frame.excess == http::Request::Excess::none ? State::closing : State::refusing;
        busy_since_ = now;
        send();
    }
    const bool between_requests = state_ == State::open && output_.empty() && framer_.idle();
    busy_since_ = between_requests ? std::nullopt : std::optional(busy_since_.value_or(now));
}

Connection::Need Connection::need() const {
    if (state_ == State::closed) return Need::nothing;
    return output_.empty() ? Need::input : Need::output;
}

void Connection::receive() {
    std::array<char, std::size_t{32} * 1024> block;
    const ssize_t count = ::recv(socket_.number(), block.data(), block.size(), 0);
    if (count == 0 || (count < 0 && errno != EAGAIN)) state_ = State::closed;
    if (count > 0 && state_ == State::open) framer_.feed({block.data(), static_cast<std::size_t>(count)});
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
