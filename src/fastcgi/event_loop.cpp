#include "event_loop.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <span>

#include <sys/epoll.h>
#include <sys/socket.h>

#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {
namespace {

constexpr std::chrono::milliseconds housekeeping_period{250};

// A connection that waits for the slow lane is watched only for a hang-up, which epoll always reports.
std::uint32_t events_for(Connection::Need need) {
    if (need == Connection::Need::slow_reply) return 0;
    return need == Connection::Need::input ? EPOLLIN : EPOLLOUT;
}

}  // namespace

EventLoop::EventLoop(const Listener& listener, const Application& application, const ServerOptions& options)
    : listener_(listener),
      application_(application),
      options_(options),
      signals_({SIGTERM, SIGINT}),
      slow_lane_(application, options.queue),
      epoll_(checked(::epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
    watch(EPOLL_CTL_ADD, signals_.number(), EPOLLIN);
    watch(EPOLL_CTL_ADD, slow_lane_.number(), EPOLLIN);
    set_accepting(true);
}

void EventLoop::run() {
    std::array<epoll_event, 128> events{};
    Clock::time_point next_housekeeping = Clock::now() + housekeeping_period;
    while (!stopping_ || !connections_.empty()) {
        const int count = ::epoll_wait(epoll_.number(), events.data(), events.size(), housekeeping_period.count());
        if (count < 0 && errno == EINTR) continue;
        const Clock::time_point now = Clock::now();
        for (const epoll_event& event : std::span(events).first(checked(count, "epoll_wait"))) {
            if (event.data.fd == listener_.number()) {
                accept_one(now);
            } else if (event.data.fd == signals_.number()) {
                stopping_ |= signals_.take().has_value();
            } else if (event.data.fd == slow_lane_.number()) {
                for (SlowLane::Finished& finished : slow_lane_.take_finished())
                    serve_connection(finished.ticket.descriptor, now, &finished);
            } else {
                serve_connection(event.data.fd, now);
            }
        }
        if (stopping_) {
            set_accepting(false);
            close_idle(now);
        }
        if (now >= next_housekeeping) {
            close_overdue(now);
            set_accepting(!stopping_);
            next_housekeeping = now + housekeeping_period;
        }
    }
}

void EventLoop::watch(int operation, int descriptor, std::uint32_t events) {
    epoll_event event{.events = events, .data = {.fd = descriptor}};
    checked(::epoll_ctl(epoll_.number(), operation, descriptor, &event), "epoll_ctl");
}

void EventLoop::set_accepting(bool accepting) {
    if (accepting == accepting_) return;
    watch(accepting ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, listener_.number(), EPOLLIN | EPOLLEXCLUSIVE);
    accepting_ = accepting;
}

// One at a time, so that a burst of connections spreads over the workers.
void EventLoop::accept_one(Clock::time_point now) {
    const int descriptor = ::accept4(listener_.number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor >= 0) {
        connections_.try_emplace(descriptor, Descriptor(descriptor), now, ++accepted_);
        watch(EPOLL_CTL_ADD, descriptor, EPOLLIN);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
        // New connections wait in the backlog until the next housekeeping.
        log::warning("out of descriptors or memory: closing idle connections");
        set_accepting(false);
        close_idle(now);
    }
}

void EventLoop::serve_connection(int descriptor, Clock::time_point now, SlowLane::Finished* finished) {
    const auto found = connections_.find(descriptor);
    if (found == connections_.end()) return;
    Connection& connection = found->second;
    const Connection::Need before = connection.need();
    if (finished != nullptr) connection.resume(std::move(*finished), now);
    connection.serve({codec_, application_, slow_lane_}, now);
    const Connection::Need after = connection.need();
    if (after == Connection::Need::nothing) {
        connections_.erase(found);
    } else if (after != before) {
        watch(EPOLL_CTL_MOD, descriptor, events_for(after));
    }
}

void EventLoop::close_overdue(Clock::time_point now) {
    std::erase_if(connections_, [&](const auto& entry) {
        return entry.second.need() != Connection::Need::slow_reply &&
               now - entry.second.busy_since().value_or(now) > options_.timeout;
    });
}

void EventLoop::close_idle(Clock::time_point now) {
    for (auto next = connections_.begin(); next != connections_.end();) {
        const int descriptor = (next++)->first;
        // A request may have arrived since the last wait.
        serve_connection(descriptor, now);
    }
    std::erase_if(connections_, [](const auto& entry) { return !entry.second.busy_since(); });
}

}  // namespace sudoku::fastcgi
