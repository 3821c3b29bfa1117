#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "framer.hpp"
#include "sudoku/fastcgi/descriptor.hpp"
#include "sudoku/http/message.hpp"

struct FCGX_Request;

namespace sudoku::fastcgi {

struct FreeStreams {
    void operator()(FCGX_Request* streams) const;
};

/// A decoded request, and the library's streams that wait for its reply.
struct Exchange {
    std::unique_ptr<FCGX_Request, FreeStreams> streams;
    http::Request request;
    bool keep_connection = false;
    bool whole = true;  ///< False for an oversized request, of which the peer may still be sending the rest.
};

/// Has libfcgi decode frames and encode replies.
///
/// The library does blocking I/O on a descriptor, and gives up a stream at the first EAGAIN. So it reads from a
/// file in memory that holds the whole frame, and writes only a reply that is sure to leave at once: no client can
/// stall it.
class Codec {
public:
    Codec();
    Codec(const Codec&) = delete;
    Codec& operator=(const Codec&) = delete;
    ~Codec();

    /// None if the library finds no request in the frame.
    std::optional<Exchange> decode(const Frame& frame, std::string_view base_path);
    /// The bytes still to be sent, or none if the write failed. A small reply goes straight to `socket`, if one is
    /// given; it must have nothing else waiting to be sent.
    static std::optional<std::string> encode(Exchange& exchange, const http::Response& response,
                                             std::optional<int> socket = std::nullopt);

private:
    bool accept(const Frame& frame, FCGX_Request& streams);

    Descriptor inbox_;       ///< The file in memory that the library reads.
    Descriptor inbox_copy_;  ///< The library gets a duplicate, since it closes it when it finds no request.
    char* inbox_memory_ = nullptr;
};

}  // namespace sudoku::fastcgi
