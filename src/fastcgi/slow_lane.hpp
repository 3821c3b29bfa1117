#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

/// A thread of low priority for the requests that take long, so that the event loop never waits for them.
class SlowLane {
public:
    /// Well inside the time that a web server waits before it sends the request again.
    static constexpr std::chrono::seconds longest_wait{5};

    /// Says whose reply it is. A descriptor alone would not: it may have been closed and given out again.
    struct Ticket {
        int descriptor;
        std::uint64_t serial;
    };
    struct Finished {
        Ticket ticket;
        http::Response response;
    };

    SlowLane(const Application& application, std::size_t capacity);
    SlowLane(const SlowLane&) = delete;
    SlowLane& operator=(const SlowLane&) = delete;
    ~SlowLane();

    /// Readable when something has finished.
    int number() const { return wakeup_.number(); }
    /// False if the queue is full.
    bool submit(Ticket ticket, const http::Request& request);
    std::vector<Finished> take_finished();
    /// The requests submitted and not yet taken back.
    std::size_t load() const { return load_; }
    /// How long the present request has been worked on.
    Clock::duration busy_for(Clock::time_point now) const { return now - std::min(now, busy_since_.load()); }

private:
    struct Job {
        Ticket ticket;
        http::Request request;
        Clock::time_point queued;
    };

    void work();

    const Application& application_;
    std::size_t capacity_;
    std::size_t load_ = 0;  ///< For the submitting thread alone.
    std::atomic<Clock::time_point> busy_since_{Clock::time_point::max()};
    Descriptor wakeup_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::vector<Finished> finished_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace sudoku::fastcgi
