#include "framer.hpp"

#include <cstring>
#include <utility>

#include <fastcgi.h>

#include "protocol.hpp"

namespace sudoku::fastcgi {

namespace {

/// FastCGI writes a 16-bit number as two bytes.
int from_two_bytes(unsigned char high, unsigned char low) {
    return high << 8 | low;
}

}  // namespace

struct Framer::Record {
    int version;
    int type;
    int request_id;
    std::string_view content;
    std::size_t total_bytes;
};

void Framer::feed(std::string_view bytes) {
    pending_.erase(0, std::exchange(consumed_, 0));
    pending_ += bytes;
}

Frame Framer::next() {
    while (const std::optional<Record> record = peek()) {
        if (record->version != FCGI_VERSION_1) return {Frame::Kind::broken};
        Frame frame = take_record(record->type, record->request_id, record->content);
        consume(*record);
        if (frame.kind != Frame::Kind::incomplete) return frame;
    }
    return {};
}

std::optional<std::string> Framer::take_abort() {
    const std::optional<Record> record = peek();
    if (!record || record->version != FCGI_VERSION_1) return std::nullopt;
    if (record->type != FCGI_ABORT_REQUEST || record->request_id != last_id_) return std::nullopt;
    consume(*record);
    return end_record(last_id_);
}

std::optional<Framer::Record> Framer::peek() const {
    const std::string_view rest = std::string_view(pending_).substr(consumed_);
    if (rest.size() < FCGI_HEADER_LEN) return std::nullopt;
    FCGI_Header header;
    std::memcpy(&header, rest.data(), sizeof header);
    const std::size_t content_bytes = from_two_bytes(header.contentLengthB1, header.contentLengthB0);
    const std::size_t total_bytes = FCGI_HEADER_LEN + content_bytes + header.paddingLength;
    if (header.version == FCGI_VERSION_1 && rest.size() < total_bytes) return std::nullopt;
    return Record{header.version, header.type, from_two_bytes(header.requestIdB1, header.requestIdB0),
                  rest.substr(FCGI_HEADER_LEN, content_bytes), total_bytes};
}

void Framer::consume(const Record& record) {
    consumed_ += record.total_bytes;
    if (consumed_ < pending_.size()) return;
    // A kept connection holds no memory between requests.
    std::string().swap(pending_);
    consumed_ = 0;
}

Frame Framer::take_record(int type, int request_id, std::string_view content) {
    if (request_id == FCGI_NULL_REQUEST_ID) return {Frame::Kind::management, answer_management(type, content)};
    // The protocol says to ignore the records of a finished request, such as an abort that came too late.
    if (request_.stage == Stage::begin) return type == FCGI_BEGIN_REQUEST ? take_begin(request_id, content) : Frame();
    // Neither nginx nor Apache multiplexes requests, and GET_VALUES tells others not to.
    if (request_id != request_.id) return {Frame::Kind::broken};
    if (type == FCGI_ABORT_REQUEST) return {Frame::Kind::aborted, end_record(std::exchange(request_, {}).id)};
    if (type == FCGI_PARAMS && request_.stage == Stage::params) return take_params(content);
    if (type == FCGI_STDIN && request_.stage == Stage::body) return take_body(content);
    return {Frame::Kind::broken};
}

Frame Framer::take_begin(int request_id, std::string_view content) {
    FCGI_BeginRequestBody begin;
    if (content.size() != sizeof begin) return {Frame::Kind::broken};
    std::memcpy(&begin, content.data(), sizeof begin);
    if (from_two_bytes(begin.roleB1, begin.roleB0) != FCGI_RESPONDER) {
        const bool kept = (begin.flags & FCGI_KEEP_CONN) != 0;
        return {kept ? Frame::Kind::management : Frame::Kind::declined, unknown_role_record(request_id)};
    }
    request_ = {Stage::params, request_id, std::string(content)};
    last_id_ = request_id;
    return {};
}

Frame Framer::take_params(std::string_view content) {
    if (request_.params.size() + content.size() > max_params_bytes) {
        request_.params.clear();
        return finish(http::Request::Excess::head);
    }
    request_.params += content;
    if (!content.empty()) return {};
    request_.stage = Stage::body;
    return {are_whole_pairs(request_.params) ? Frame::Kind::incomplete : Frame::Kind::broken};
}

Frame Framer::take_body(std::string_view content) {
    if (request_.body.size() + content.size() > http::max_body_bytes) return finish(http::Request::Excess::body);
    request_.body += content;
    return content.empty() ? finish() : Frame();
}

Frame Framer::finish(http::Request::Excess excess) {
    const PartialRequest request = std::exchange(request_, {});
    return {Frame::Kind::request, plain_request(request.id, request.begin, request.params, request.body), excess};
}

}  // namespace sudoku::fastcgi
