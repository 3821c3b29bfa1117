#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "sudoku/fastcgi/listener.hpp"
#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

/// What is served.
struct Application {
    std::function<http::Response(const http::Request&)> handle;
    std::string base_path{};  ///< Empty to take the mount point from each request.
};

struct ServerOptions {
    int workers = 1;
    /// How long a request may take to arrive, and its reply to be taken.
    std::chrono::seconds timeout{10};
};

/// Forks the workers and keeps them alive until SIGTERM or SIGINT, then lets them finish what they accepted.
void serve(const Listener& listener, const Application& application, const ServerOptions& options);

/// True if a web server started this process for one plain CGI request.
bool started_as_cgi();
void serve_cgi(const Application& application);

}  // namespace sudoku::fastcgi
