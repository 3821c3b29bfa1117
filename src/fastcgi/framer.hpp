#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/http/message.hpp"

namespace sudoku::fastcgi {

/// A whole request, or another message from the web server that can be answered by itself.
struct Frame {
    enum class Kind {
        incomplete,  ///< More bytes are needed.
        request,
        management,  ///< A question about the server, such as GET_VALUES, or a request for another role.
        aborted,     ///< The web server withdrew the request.
        declined,    ///< A request for another role, on a connection that is not kept.
        broken,      ///< Not FastCGI.
    };
    Kind kind = Kind::incomplete;
    std::string records{};  ///< The whole request; for the other kinds, the answer to send.
    /// The part of the request that was too large. `records` lacks it, and the connection can take no more requests.
    http::Request::Excess excess = http::Request::Excess::none;
};

/// Cuts a connection's bytes into frames. libfcgi blocks until it has a whole request, and misreads some odd ones, so
/// each is gathered and checked here, and written out again in plain records.
class Framer {
public:
    /// All the CGI variables of one request; the query is among them twice.
    static constexpr std::size_t max_params_bytes = 4 * http::max_query_bytes;
    /// With room for the record headers.
    static constexpr std::size_t max_frame_bytes = max_params_bytes + http::max_body_bytes + 256;

    void feed(std::string_view bytes);
    Frame next();
    /// If the next record withdraws the request that was framed last: the answer to send.
    std::optional<std::string> take_abort();
    /// True between requests.
    bool idle() const { return consumed_ == pending_.size() && request_.stage == Stage::begin; }

private:
    enum class Stage { begin, params, body };
    struct PartialRequest {
        Stage stage = Stage::begin;
        int id = 0;
        std::string begin{};
        std::string params{};
        std::string body{};
    };

    struct Record;

    /// The next record, if all of it has arrived. One of another protocol version is returned once its header has.
    std::optional<Record> peek() const;
    void consume(const Record& record);
    Frame take_record(int type, int request_id, std::string_view content);
    Frame take_begin(int request_id, std::string_view content);
    Frame take_params(std::string_view content);
    Frame take_body(std::string_view content);
    Frame finish(http::Request::Excess excess = http::Request::Excess::none);

    std::string pending_;
    std::size_t consumed_ = 0;
    PartialRequest request_;
    int last_id_ = 0;
};

}  // namespace sudoku::fastcgi
