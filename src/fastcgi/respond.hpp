#pragma once

#include <string>

#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

struct CgiReply {
    std::string head;
    std::string body;
};

/// The application's answer as CGI output. An exception becomes a logged 500, and HEAD gets no body.
CgiReply respond(const Application& application, const http::Request& request);

}  // namespace sudoku::fastcgi
