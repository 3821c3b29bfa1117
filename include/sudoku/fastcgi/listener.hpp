#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/fastcgi/descriptor.hpp"

namespace sudoku::fastcgi {

/// `unix:PATH`, `HOST:PORT` or `[IPV6]:PORT`.
struct Address {
    /// Throws std::invalid_argument with the cause.
    static Address parse(std::string_view text);

    std::string path{};  ///< Empty for TCP.
    std::string host{};
    std::string port{};

    bool operator==(const Address&) const = default;
};

/// A non-blocking listening socket.
class Listener {
public:
    /// Replaces a stale socket file, but never a live one or any other file. `mode` is for a unix socket.
    static Listener open(const Address& address, unsigned mode);
    /// The socket that systemd, spawn-fcgi or mod_fcgid passed to this process, if any.
    static std::optional<Listener> inherited();
    /// The socket that systemd passed under the name `metrics`, if any.
    static std::optional<Listener> inherited_for_metrics();

    Listener(Listener&&) = default;
    /// Removes the socket file that `open` made.
    ~Listener();

    int number() const { return socket_.number(); }
    /// Of a TCP socket. For port 0, the one that the kernel chose.
    std::string port() const;

private:
    Listener(Descriptor socket, std::string own_file);

    Descriptor socket_;
    std::string own_file_;
};

}  // namespace sudoku::fastcgi
