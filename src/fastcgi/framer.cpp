#include "framer.hpp"

#include <cstring>
#include <utility>

#include <fastcgi.h>

namespace sudoku::fastcgi {

struct Framer::Record {
    /// `bytes` starts with a whole header.
    explicit Record(std::string_view bytes) {
        FCGI_Header header;
        std::memcpy(&header, bytes.data(), sizeof header);
        version = header.version;
        type = header.type;
        request_id = header.requestIdB1 * 256 + header.requestIdB0;
        content_bytes = header.contentLengthB1 * std::size_t{256} + header.contentLengthB0;
        total_bytes = FCGI_HEADER_LEN + content_bytes + header.paddingLength;
    }

    int version;
    int type;
    int request_id;
    std::size_t content_bytes;
    std::size_t total_bytes;
};

namespace {

/// A record whose content is `length` zeros.
std::string zero_record(int type, int request_id, std::size_t length = 0) {
    const auto byte = [](auto value) { return static_cast<char>(value); };
    const std::string header = {
        FCGI_VERSION_1, byte(type), byte(request_id / 256), byte(request_id), 0, byte(length), 0, 0};
    return header + std::string(length, '\0');
}

}  // namespace

Frame Framer::next() {
    while (pending_.size() - progress_.scanned >= FCGI_HEADER_LEN) {
        const std::string_view rest = std::string_view(pending_).substr(progress_.scanned);
        const Record record(rest);
        if (record.version != FCGI_VERSION_1 || progress_.scanned + record.total_bytes > max_wire_bytes) {
            return {Frame::Kind::broken};
        }
        if (rest.size() < record.total_bytes) break;
        if (Frame frame = advance(record); frame.kind != Frame::Kind::incomplete) return frame;
    }
    return {};
}

Frame Framer::advance(const Record& record) {
    const std::size_t start = progress_.scanned;
    if (record.request_id == FCGI_NULL_REQUEST_ID) {
        Frame frame{Frame::Kind::management, pending_.substr(start, record.total_bytes)};
        pending_.erase(start, record.total_bytes);
        return frame;
    }
    if (progress_.stage == Stage::begin) {
        if (record.type != FCGI_BEGIN_REQUEST) {
            // The protocol has records of a finished request ignored, such as an abort that came too late.
            pending_.erase(0, record.total_bytes);
            return {};
        }
        progress_ = {Stage::params, record.request_id, record.total_bytes, record.total_bytes};
        return {};
    }
    // Neither nginx nor Apache multiplexes requests, and GET_VALUES tells others not to.
    if (record.request_id != progress_.request_id) return {Frame::Kind::broken};

    progress_.scanned += record.total_bytes;
    if (record.type == FCGI_ABORT_REQUEST) return take(Frame::Kind::aborted);
    if (progress_.stage == Stage::params && record.type == FCGI_PARAMS) {
        progress_.params_bytes += record.content_bytes;
        if (progress_.params_bytes > max_params_bytes) {
            return close_early(http::Request::Excess::head, progress_.begin_end);
        }
        if (record.content_bytes == 0) progress_.stage = Stage::body;
        return {};
    }
    if (progress_.stage == Stage::body && record.type == FCGI_STDIN) {
        progress_.body_bytes += record.content_bytes;
        if (progress_.body_bytes > http::max_body_bytes) return close_early(http::Request::Excess::body, start);
        return record.content_bytes == 0 ? take(Frame::Kind::request) : Frame();
    }
    return {Frame::Kind::broken};
}

Frame Framer::take(Frame::Kind kind) {
    const std::size_t length = std::exchange(progress_, {}).scanned;
    std::string rest = pending_.substr(length);
    pending_.resize(length);
    return {kind, std::exchange(pending_, std::move(rest))};
}

Frame Framer::close_early(http::Request::Excess excess, std::size_t keep) {
    pending_.resize(keep);
    if (progress_.stage == Stage::params) pending_ += zero_record(FCGI_PARAMS, progress_.request_id);
    pending_ += zero_record(FCGI_STDIN, progress_.request_id);
    progress_ = {};
    return {Frame::Kind::request, std::exchange(pending_, {}), excess};
}

std::string acknowledge_abort(const Frame& frame) {
    FCGI_Header begin;
    std::memcpy(&begin, frame.records.data(), sizeof begin);
    return zero_record(FCGI_END_REQUEST, begin.requestIdB1 * 256 + begin.requestIdB0, sizeof(FCGI_EndRequestBody));
}

}  // namespace sudoku::fastcgi
