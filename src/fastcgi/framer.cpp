#include "framer.hpp"

#include <cstring>
#include <utility>

#include <fastcgi.h>

#include "pairs.hpp"
#include "writing.hpp"

namespace sudoku::fastcgi {

void Framer::feed(std::string_view bytes) {
    pending_.erase(0, std::exchange(consumed_, 0));
    pending_ += bytes;
}

Frame Framer::next() {
    while (pending_.size() - consumed_ >= FCGI_HEADER_LEN) {
        const std::string_view rest = std::string_view(pending_).substr(consumed_);
        FCGI_Header header;
        std::memcpy(&header, rest.data(), sizeof header);
        if (header.version != FCGI_VERSION_1) return {Frame::Kind::broken};
        const std::size_t content_bytes = header.contentLengthB1 * std::size_t{256} + header.contentLengthB0;
        const std::size_t total_bytes = FCGI_HEADER_LEN + content_bytes + header.paddingLength;
        if (rest.size() < total_bytes) break;

        Frame frame = take_record(header.type, header.requestIdB1 * 256 + header.requestIdB0,
                                  rest.substr(FCGI_HEADER_LEN, content_bytes));
        consumed_ += total_bytes;
        if (consumed_ == pending_.size()) {
            // A kept connection holds no memory between requests.
            std::string().swap(pending_);
            consumed_ = 0;
        }
        if (frame.kind != Frame::Kind::incomplete) return frame;
    }
    return {};
}

Frame Framer::take_record(int type, int request_id, std::string_view content) {
    if (request_id == FCGI_NULL_REQUEST_ID) return {Frame::Kind::management, answer_management(type, content)};
    if (request_.stage == Stage::begin) {
        // The protocol has records of a finished request ignored, such as an abort that came too late.
        if (type != FCGI_BEGIN_REQUEST) return {};
        if (content.size() != sizeof(FCGI_BeginRequestBody)) return {Frame::Kind::broken};
        request_ = {Stage::params, request_id, std::string(content)};
        return {};
    }
    // Neither nginx nor Apache multiplexes requests, and GET_VALUES tells others not to.
    if (request_id != request_.id) return {Frame::Kind::broken};
    if (type == FCGI_ABORT_REQUEST) return {Frame::Kind::aborted, end_record(std::exchange(request_, {}).id)};
    if (type == FCGI_PARAMS && request_.stage == Stage::params) return take_params(content);
    if (type == FCGI_STDIN && request_.stage == Stage::body) return take_body(content);
    return {Frame::Kind::broken};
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
