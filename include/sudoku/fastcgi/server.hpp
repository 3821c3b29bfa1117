#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "sudoku/core/interruption.hpp"
#include "sudoku/fastcgi/listener.hpp"
#include "sudoku/fastcgi/metrics.hpp"
#include "sudoku/fastcgi/peer_filter.hpp"
#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

using Clock = std::chrono::steady_clock;

/// What is served.
struct Application {
    /// It must have no side effects: once interrupted, its response is dropped, and it may be asked again.
    std::function<http::Response(const http::Request&, Interruption)> handle;
    std::string base_path{};  ///< Empty to take the mount point from each request.
    /// If set, it is tried first. A request that it does not answer waits in a queue for `handle`, on another thread.
    std::function<http::Triage(const http::Request&)> triage{};
    /// For a request that finds the queue full. Needed with `triage`.
    std::function<http::Response(const http::Request&)> refuse_as_busy{};
};

struct ServerOptions {
    int workers = 1;
    /// How long a request may take to arrive, and its reply to be taken.
    std::chrono::seconds timeout{10};
    std::size_t queue = 64;  ///< The slow requests that may wait in each lane of a worker.
    /// How long a worker may give no sign of life. Less than the web server waits for a reply.
    std::chrono::seconds watchdog{5};
    PeerFilter web_servers{};
};

/// All that a reload can change.
struct Deployment {
    Application application;
    ServerOptions options{};
};

/// Forks the workers and keeps them alive until SIGTERM or SIGINT, then lets them finish what they accepted.
/// SIGHUP replaces them with workers of what `reload` gives, unless that throws.
/// The parent itself serves the metrics over HTTP, if they have a listener.
void serve(const Listener& listener, Deployment deployment, Metrics& metrics, const std::function<Deployment()>& reload,
           const std::optional<Listener>& metrics_listener = {});

/// True if a web server started this process for one plain CGI request.
bool started_as_cgi();
void serve_cgi(const Application& application);

}  // namespace sudoku::fastcgi
