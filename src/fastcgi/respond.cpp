#include "respond.hpp"

#include <exception>

#include "compression.hpp"
#include "sudoku/fastcgi/log.hpp"

namespace sudoku::fastcgi {
namespace {

http::Response report_failure(const http::Request& request, const std::exception& failure) {
    log::error(std::string("a request failed: ") + failure.what() + ": " + request.method + ' ' + request.path);
    return {http::Status::internal_error, {{"Content-Type", "text/plain"}}, "Internal Server Error\n"};
}

http::Response guarded(const auto& handler, const http::Request& request, auto... more) {
    try {
        http::Response response = handler(request, more...);
        compress(response, request);
        return response;
    } catch (const std::exception& failure) {
        return report_failure(request, failure);
    }
}

}  // namespace

http::Response respond(const Application& application, const http::Request& request, Interruption interruption) {
    return guarded(application.handle, request, interruption);
}

http::Triage triage(const Application& application, const http::Request& request) {
    constexpr std::size_t unknown_route = SIZE_MAX;
    if (!application.triage) return {unknown_route, respond(application, request)};
    try {
        http::Triage triaged = application.triage(request);
        if (triaged.response) compress(*triaged.response, request);
        return triaged;
    } catch (const std::exception& failure) {
        return {unknown_route, report_failure(request, failure)};
    }
}

http::Response respond_as_busy(const Application& application, const http::Request& request) {
    return guarded(application.refuse_as_busy, request);
}

}  // namespace sudoku::fastcgi
