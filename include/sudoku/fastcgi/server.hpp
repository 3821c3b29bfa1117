#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "sudoku/fastcgi/listener.hpp"
#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

/// What is served.
struct Application {
    std::function<http::Response(const http::Request&)> handle;
    std::string base_path{};  ///< Empty to take the mount point from each request.
    /// If set, it is tried first, and gives nothing for a request that takes long. That one waits in a queue for
    /// `handle`, on another thread.
    std::function<std::optional<http::Response>(const http::Request&)> handle_if_quick{};
    /// For a request that finds the queue full. Needed with `handle_if_quick`.
    std::function<http::Response(const http::Request&)> refuse_as_busy{};
};

struct ServerOptions {
    int workers = 1;
    /// How long a request may take to arrive, and its reply to be taken.
    std::chrono::seconds timeout{10};
    std::size_t queue = 64;  ///< The slow requests that may wait in each worker.
};

/// Forks the workers and keeps them alive until SIGTERM or SIGINT, then lets them finish what they accepted.
void serve(const Listener& listener, const Application& application, const ServerOptions& options);

/// True if a web server started this process for one plain CGI request.
bool started_as_cgi();
void serve_cgi(const Application& application);

}  // namespace sudoku::fastcgi
