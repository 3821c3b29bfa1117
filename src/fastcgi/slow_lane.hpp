#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "codec.hpp"

namespace sudoku::fastcgi {

/// A thread of low priority for the requests that take long, so that the event loop never waits for them.
class SlowLane {
public:
    /// Says whose reply it is. A descriptor alone would not: it may have been closed and given out again.
    struct Ticket {
        int descriptor;
        std::uint64_t serial;
    };
    struct Finished {
        Ticket ticket;
        Reply reply;
    };

    SlowLane(const Application& application, std::size_t capacity);
    SlowLane(const SlowLane&) = delete;
    SlowLane& operator=(const SlowLane&) = delete;
    ~SlowLane();

    /// Readable when something has finished.
    int number() const { return wakeup_.number(); }
    /// False, leaving the frame as it is, if the queue is full.
    bool submit(Ticket ticket, Frame& frame);
    std::vector<Finished> take_finished();

private:
    struct Job {
        Ticket ticket;
        Frame frame;
        Clock::time_point queued;
    };

    void work();

    const Application& application_;
    std::size_t capacity_;
    Codec codec_;
    Descriptor wakeup_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    std::vector<Finished> finished_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace sudoku::fastcgi
