#pragma once

#include "sudoku/fastcgi/server.hpp"

/// The calls into the application. Its responses are compressed, and an exception becomes a logged 500.
namespace sudoku::fastcgi {

http::Response respond(const Application& application, const http::Request& request, Interruption interruption = {});
http::Triage triage(const Application& application, const http::Request& request);
http::Response respond_as_busy(const Application& application, const http::Request& request);

}  // namespace sudoku::fastcgi
