#include "event_loop.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <new>
#include <span>

#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {
namespace {

constexpr std::chrono::milliseconds housekeeping_period{250};
constexpr std::size_t most_events_at_once = 128;
// Replaces the `timeout` setting while descriptors or memory have run out.
constexpr std::chrono::seconds stall_timeout_when_full{1};
// One slow request may take this many times the watchdog's period. The longest takes about a second of CPU.
constexpr int watchdog_periods_for_slow_request = 12;

// A connection that waits for the slow lanes and takes no input is watched only for a hang-up, which epoll always
// reports.
std::uint32_t events_for(Connection::Need need) {
    if (need == Connection::Need::slow_reply) return 0;
    return need == Connection::Need::input ? EPOLLIN : EPOLLOUT;
}

}  // namespace

EventLoop::EventLoop(const Listener& listener, const Deployment& deployment, Metrics& metrics, WorkerGauges& gauges)
    : listener_(listener),
      options_(deployment.options),
      gauges_(gauges),
      signals_({SIGTERM, SIGINT}),
      slow_lanes_(deployment.application, options_.queue),
      services_{codec_, deployment.application, slow_lanes_, metrics},
      epoll_(checked(::epoll_create1(EPOLL_CLOEXEC), "epoll_create1")) {
    watch(EPOLL_CTL_ADD, signals_.number(), EPOLLIN);
    watch(EPOLL_CTL_ADD, slow_lanes_.number(), EPOLLIN);
    set_accepting(true);
}

void EventLoop::run() {
    std::array<epoll_event, most_events_at_once> events{};
    Clock::time_point now = Clock::now();
    Clock::time_point next_housekeeping = now + housekeeping_period;
    while (!stopping_ || !connections_.empty()) {
        const auto pause = std::chrono::ceil<std::chrono::milliseconds>(next_housekeeping - now);
        const int count = ::epoll_wait(epoll_.number(), events.data(), events.size(), static_cast<int>(pause.count()));
        if (count < 0 && errno == EINTR) continue;
        now = Clock::now();
        for (const epoll_event& event : std::span(events).first(checked(count, "epoll_wait"))) {
            dispatch(event.data.fd, now);
            update_gauges(now);
        }
        if (stopping_) {
            set_accepting(false);
            close_idle(now);
        }
        if (now >= next_housekeeping) {
            close_stalled(now - options_.timeout);
            time_out_overdue(now);
            set_accepting(!stopping_);
            update_gauges(now);
            next_housekeeping = now + housekeeping_period;
        }
    }
}

void EventLoop::watch(int operation, int descriptor, std::uint32_t events) {
    epoll_event event{.events = events, .data = {.fd = descriptor}};
    checked(::epoll_ctl(epoll_.number(), operation, descriptor, &event), "epoll_ctl");
}

void EventLoop::with_connection(int descriptor, const auto& action) {
    const auto found = connections_.find(descriptor);
    if (found == connections_.end()) return;
    Connection& connection = found->second;
    const Connection::Need before = connection.need();
    Connection::Need after = Connection::Need::nothing;
    try {
        action(connection);
        after = connection.need();
    } catch (const std::bad_alloc&) {
        // Closing this connection frees memory for the others.
        services_.metrics.count(Metrics::Event::broken_connection);
    }
    if (after == Connection::Need::nothing) {
        connections_.erase(found);
    } else if (after != before) {
        watch(EPOLL_CTL_MOD, descriptor, events_for(after));
    }
}

void EventLoop::dispatch(int descriptor, Clock::time_point now) {
    if (descriptor == listener_.number()) {
        accept_one(now);
    } else if (descriptor == signals_.number()) {
        stopping_ |= signals_.take().has_value();
    } else if (descriptor == slow_lanes_.number()) {
        for (const SlowLanes::Finished& finished : slow_lanes_.take_finished())
            with_connection(finished.ticket, [&](Connection& owner) { owner.resume(finished.response, now); });
    } else {
        with_connection(descriptor, [&](Connection& connection) { connection.serve(now); });
    }
}

void EventLoop::update_gauges(Clock::time_point now) {
    constexpr auto relaxed = std::memory_order_relaxed;
    gauges_.connections.store(connections_.size(), relaxed);
    gauges_.queue.store(slow_lanes_.load(), relaxed);
    // If a slow lane hangs, the heartbeat stops, so the parent replaces this worker as if its loop hung.
    if (slow_lanes_.busy_for(now) < watchdog_periods_for_slow_request * options_.watchdog)
        gauges_.heartbeats.store(gauges_.heartbeats.load(relaxed) + 1, relaxed);
}

void EventLoop::set_accepting(bool accepting) {
    if (accepting == accepting_) return;
    watch(accepting ? EPOLL_CTL_ADD : EPOLL_CTL_DEL, listener_.number(), EPOLLIN | EPOLLEXCLUSIVE);
    accepting_ = accepting;
}

// One at a time, so that a burst of connections spreads over the workers.
void EventLoop::accept_one(Clock::time_point now) {
    sockaddr_storage peer{};
    socklen_t size = sizeof peer;
    const int descriptor =
        ::accept4(listener_.number(), reinterpret_cast<sockaddr*>(&peer), &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor >= 0 && !options_.web_servers.admits(peer)) {
        ::close(descriptor);
        services_.metrics.count(Metrics::Event::forbidden_connection);
    } else if (descriptor >= 0) {
        connections_.try_emplace(descriptor, services_, Descriptor(descriptor), now);
        watch(EPOLL_CTL_ADD, descriptor, EPOLLIN);
    } else if (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM) {
        make_room(now);
    }
}

// Closes stalled connections. Idle ones are closed only if no connection is busy, since a busy one will end or stall.
void EventLoop::make_room(Clock::time_point now) {
    if (now >= next_warning_) {
        log::warning("out of descriptors or memory: new connections wait for others to close");
        next_warning_ = now + std::chrono::minutes(1);
    }
    const std::size_t before = connections_.size();
    close_stalled(now - stall_timeout_when_full);
    if (connections_.size() < before) return;
    if (std::ranges::none_of(connections_, [](const auto& entry) { return entry.second.busy_since().has_value(); }))
        close_idle(now);
    // New connections wait in the backlog until the next housekeeping.
    set_accepting(false);
}

void EventLoop::close_stalled(Clock::time_point before) {
    std::erase_if(connections_, [&](const auto& entry) {
        const bool stalled = entry.second.busy_since().value_or(before) < before;
        if (stalled) services_.metrics.count(Metrics::Event::stalled_connection);
        return stalled;
    });
}

void EventLoop::time_out_overdue(Clock::time_point now) {
    for (auto next = connections_.begin(); next != connections_.end();) {
        const auto& [descriptor, connection] = *next++;
        if (connection.is_overdue(now))
            with_connection(descriptor, [&](Connection& overdue) { overdue.reply_gateway_timeout(now); });
    }
}

void EventLoop::close_idle(Clock::time_point now) {
    for (auto next = connections_.begin(); next != connections_.end();) {
        // A request may have arrived since the last wait.
        if (const auto& [descriptor, connection] = *next++; connection.idle()) dispatch(descriptor, now);
    }
    std::erase_if(connections_, [](const auto& entry) { return entry.second.idle(); });
}

}  // namespace sudoku::fastcgi
