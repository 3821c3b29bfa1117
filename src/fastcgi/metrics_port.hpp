#pragma once

#include "sudoku/fastcgi/listener.hpp"
#include "sudoku/fastcgi/metrics.hpp"

namespace sudoku::fastcgi {

/// Answers `GET /metrics` over HTTP, in the parent. It keeps no connection, so the workers inherit none.
class MetricsPort {
public:
    MetricsPort(const Listener& listener, const Metrics& metrics);

    /// Readable when a request waits.
    int number() const { return listener_.number(); }
    /// Answers one request, if one waits. No client can make this take longer than a tenth of a second.
    void answer() const;

private:
    const Listener& listener_;
    const Metrics& metrics_;
};

}  // namespace sudoku::fastcgi
