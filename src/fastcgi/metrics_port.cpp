// By hand, since an HTTP library would bring threads or an event loop into a process that forks.
#include "metrics_port.hpp"

#include <array>

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include "sudoku/core/typed_text.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {
namespace {

constexpr std::chrono::milliseconds longest_wait_for_head{100};
constexpr std::size_t longest_scrape_head = 8192;

/// Empty unless all of it comes in time.
std::string read_head(const Descriptor& connection) {
    const Clock::time_point deadline = Clock::now() + longest_wait_for_head;
    std::array<char, longest_scrape_head> buffer{};
    std::string head;
    while (head.find("\r\n\r\n") == std::string::npos) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        pollfd wanted{.fd = connection.number(), .events = POLLIN, .revents = 0};
        if (left.count() <= 0 || ::poll(&wanted, 1, static_cast<int>(left.count())) <= 0) return {};
        const ssize_t count = ::recv(connection.number(), buffer.data(), buffer.size() - head.size(), 0);
        if (count <= 0) return {};
        head.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return head;
}

std::string reply_to_scrape(std::string_view head, const Metrics& metrics) {
    const std::string_view method = take_until(head, ' ');
    std::string_view target = take_until(head, ' ');
    const bool found = (method == "GET" || method == "HEAD") && take_until(target, '?') == "/metrics";
    const std::string body = found ? metrics.text() : "This port answers only GET /metrics.\n";
    return fmt::format(
        "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: {}\r\n"
        "Cache-Control: no-store\r\nConnection: close\r\n\r\n{}",
        found ? "200 OK" : "404 Not Found", body.size(), method == "HEAD" ? "" : body);
}

}  // namespace

MetricsPort::MetricsPort(const Listener& listener, const Metrics& metrics) : listener_(listener), metrics_(metrics) {
    // The kernel holds a connection back until it has sent something, or for this long.
    constexpr int silent_seconds = 10;
    ::setsockopt(number(), IPPROTO_TCP, TCP_DEFER_ACCEPT, &silent_seconds, sizeof silent_seconds);
    // Room for a whole reply, so that one write does it.
    constexpr int reply_bytes = 200'000;
    ::setsockopt(number(), SOL_SOCKET, SO_SNDBUF, &reply_bytes, sizeof reply_bytes);
}

void MetricsPort::answer() const {
    const Descriptor connection(::accept4(number(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
    if (!connection) return;
    const std::string head = read_head(connection);
    if (head.empty()) return;
    const std::string reply = reply_to_scrape(head, metrics_);
    ::send(connection.number(), reply.data(), reply.size(), MSG_NOSIGNAL);
}

}  // namespace sudoku::fastcgi
