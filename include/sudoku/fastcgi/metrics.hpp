#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

using Counter = std::atomic<std::uint64_t>;

/// What one worker reports of itself. It has a cache line to itself, since the worker writes to it all the time.
struct alignas(64) WorkerGauges {
    Counter heartbeats{};  ///< Rises as long as the worker is healthy.
    Counter connections{};
    Counter queue{};
    std::atomic<bool> in_use{};
};

/// Counts in memory that the parent and all its workers share, so they add up and outlive any worker.
class Metrics {
public:
    enum class Event {
        crash,
        hang,
        reload,
        failed_reload,
        abandoned_request,
        forbidden_connection,
        stalled_connection,
        broken_connection
    };

    /// A fixed list of routes keeps visitors from inventing labels. The last counts whatever the others do not.
    explicit Metrics(std::vector<std::string_view> routes);
    Metrics(const Metrics&) = delete;
    Metrics& operator=(const Metrics&) = delete;
    ~Metrics();

    void count(Event event);
    void count_request(std::size_t route, http::Status status, std::chrono::nanoseconds duration);

    /// For a parent alone. Null while too many workers of earlier settings are still finishing.
    WorkerGauges* claim_gauges();
    static void release(WorkerGauges& gauges);

    /// In Prometheus's text format.
    std::string text() const;

private:
    struct Shared;

    std::vector<std::string_view> routes_;
    Shared* shared_;
};

}  // namespace sudoku::fastcgi
