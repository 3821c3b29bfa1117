#include "slow_lane.hpp"

#include <utility>

#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include "respond.hpp"

namespace sudoku::fastcgi {

SlowLane::SlowLane(const Application& application, std::size_t capacity)
    : application_(application),
      capacity_(capacity),
      wakeup_(checked(::eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC), "eventfd")),
      thread_([this] { work(); }) {}

SlowLane::~SlowLane() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

bool SlowLane::submit(Ticket ticket, const http::Request& request) {
    {
        const std::lock_guard lock(mutex_);
        if (waiting_.size() >= capacity_) return false;
        waiting_.push_back({ticket, request, Clock::now()});
    }
    ++load_;
    changed_.notify_one();
    return true;
}

std::vector<SlowLane::Finished> SlowLane::take_finished() {
    eventfd_t count = 0;
    ::eventfd_read(wakeup_.number(), &count);
    const std::lock_guard lock(mutex_);
    load_ -= finished_.size();
    return std::exchange(finished_, {});
}

void SlowLane::work() {
    constexpr int niceness = 10;
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), niceness);
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return closing_ || !waiting_.empty(); });
        if (closing_) return;
        const Job job = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        const Clock::time_point start = Clock::now();
        busy_since_ = start;
        http::Response response = start - job.queued > longest_wait ? respond_as_busy(application_, job.request)
                                                                    : respond(application_, job.request);
        busy_since_ = Clock::time_point::max();
        lock.lock();
        finished_.push_back({job.ticket, std::move(response)});
        ::eventfd_write(wakeup_.number(), 1);
    }
}

}  // namespace sudoku::fastcgi
