#pragma once

#include <optional>
#include <string>

#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

struct CgiReply {
    std::string head;
    std::string body;
};

enum class Effort { quick_only, full, refuse };

/// The application's answer as CGI output; none if it is not quick and had to be. An exception becomes a logged 500,
/// and HEAD gets no body.
std::optional<CgiReply> respond(const Application& application, const http::Request& request, Effort effort);

}  // namespace sudoku::fastcgi
