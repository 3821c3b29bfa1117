#include "respond.hpp"

#include <exception>
#include <utility>

#include "sudoku/fastcgi/log.hpp"
#include "sudoku/http/cgi.hpp"

namespace sudoku::fastcgi {

std::optional<CgiReply> respond(const Application& application, const http::Request& request, Effort effort) {
    http::Response response;
    try {
        if (effort == Effort::quick_only && application.handle_if_quick) {
            std::optional<http::Response> quick = application.handle_if_quick(request);
            if (!quick) return std::nullopt;
            response = std::move(*quick);
        } else {
            response = effort == Effort::refuse ? application.refuse_as_busy(request) : application.handle(request);
        }
    } catch (const std::exception& failure) {
        log::error(request.method + ' ' + request.path + " failed: " + failure.what());
        response = {http::Status::internal_error, {{"Content-Type", "text/plain"}}, "Internal Server Error\n"};
    }
    std::string head = http::format_head(response);
    return CgiReply{std::move(head), request.method == "HEAD" ? std::string() : std::move(response.body)};
}

}  // namespace sudoku::fastcgi
