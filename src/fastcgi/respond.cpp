#include "respond.hpp"

#include <exception>
#include <utility>

#include "sudoku/fastcgi/log.hpp"
#include "sudoku/http/cgi.hpp"

namespace sudoku::fastcgi {

CgiReply respond(const Application& application, const http::Request& request) {
    http::Response response;
    try {
        response = application.handle(request);
    } catch (const std::exception& failure) {
        log::error(request.method + ' ' + request.path + " failed: " + failure.what());
        response = {http::Status::internal_error, {{"Content-Type", "text/plain"}}, "Internal Server Error\n"};
    }
    std::string head = http::format_head(response);
    return {std::move(head), request.method == "HEAD" ? std::string() : std::move(response.body)};
}

}  // namespace sudoku::fastcgi
