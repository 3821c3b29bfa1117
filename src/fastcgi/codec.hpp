#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "framer.hpp"
#include "respond.hpp"
#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/fastcgi/server.hpp"

namespace sudoku::fastcgi {

using Clock = std::chrono::steady_clock;

struct Reply {
    std::string bytes{};  ///< What is still to be sent.
    bool keep_connection = false;
    bool deferred = false;  ///< The request is not quick, and is still to be answered.
};

/// Has libfcgi decode a frame and encode the answer.
///
/// The library does blocking I/O on a descriptor, and gives up a stream at the first EAGAIN. So it reads from a
/// file in memory that holds the whole frame, and writes any reply that might not fit a socket's buffer to another:
/// no client can stall it.
class Codec {
public:
    Codec();
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    ~Codec();

    /// A small reply goes straight to `socket`, if one is given; it must have nothing else waiting to be sent.
    Reply answer(const Frame& frame, const Application& application, std::optional<int> socket = std::nullopt,
                 Effort effort = Effort::full);

private:
    Reply answer_request(const Frame& frame, const Application& application, std::optional<int> socket, Effort effort);
    void load_inbox(std::string_view records);
    std::string take_library_answer();

    Descriptor inbox_;
    Descriptor lent_inbox_;  ///< A duplicate, since libfcgi closes its descriptor when it finds no request.
    Descriptor outbox_;
    char* inbox_memory_ = nullptr;
};

}  // namespace sudoku::fastcgi
