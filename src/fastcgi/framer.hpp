#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

/// A run of whole records that libfcgi can deal with in one go.
struct Frame {
    enum class Kind {
        incomplete,  ///< More bytes are needed.
        request,
        management,  ///< A question about the server, such as GET_VALUES.
        aborted,     ///< The web server withdrew the request.
        broken,      ///< Not FastCGI.
    };
    Kind kind = Kind::incomplete;
    std::string records{};
    /// If set, `records` is the request closed early, and the rest of the connection is of no use.
    http::Request::Excess excess = http::Request::Excess::none;
};

/// Cuts a connection's bytes into frames. libfcgi blocks until it has a whole request, so it must never be given
/// less. Only record headers are looked at here.
class Framer {
public:
    /// All the CGI variables of one request; the query is among them twice.
    static constexpr std::size_t max_params_bytes = 4 * http::max_query_bytes;
    /// One request with its headers and padding, however finely it is cut into records.
    static constexpr std::size_t max_wire_bytes = std::size_t{1} << 20;

    void feed(std::string_view bytes) { pending_ += bytes; }
    Frame next();
    /// True between requests.
    bool idle() const { return pending_.empty(); }

private:
    enum class Stage { begin, params, body };
    struct Progress {
        Stage stage = Stage::begin;
        int request_id = 0;
        std::size_t scanned = 0;
        std::size_t begin_end = 0;
        std::size_t params_bytes = 0;
        std::size_t body_bytes = 0;
    };
    struct Record;

    Frame advance(const Record& record);
    Frame take(Frame::Kind kind);
    Frame close_early(http::Request::Excess excess, std::size_t keep);

    std::string pending_;
    Progress progress_;
};

/// The END_REQUEST record that acknowledges an aborted frame. libfcgi has no call for it.
std::string acknowledge_abort(const Frame& frame);

}  // namespace sudoku::fastcgi
