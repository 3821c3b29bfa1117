// Input: the bytes that a web server sends. They go through the framer, and from there through libfcgi.
#include <algorithm>
#include <vector>

#include "codec.hpp"
#include "target.hpp"

namespace sudoku::fuzz {
namespace {

using fastcgi::Frame;

/// Up to the frame after which a connection is closed.
std::vector<Frame> frames_of(std::string_view bytes, std::size_t piece_length) {
    fastcgi::Framer framer;
    std::vector<Frame> frames;
    for (std::size_t start = 0; start < bytes.size(); start += piece_length) {
        framer.feed(bytes.substr(start, piece_length));
        for (Frame frame = framer.next(); frame.kind != Frame::Kind::incomplete; frame = framer.next()) {
            frames.push_back(frame);
            if (frame.kind == Frame::Kind::broken || frame.excess != http::Request::Excess::none) return frames;
        }
    }
    return frames;
}

void answer(const Frame& frame) {
    // One for all inputs, as in a worker, so that what one request leaves behind can trouble the next.
    static fastcgi::Codec codec;
    if (frame.kind != Frame::Kind::request) return;
    std::optional<fastcgi::Exchange> exchange = codec.decode(frame, "");
    if (!exchange) return;
    require(exchange->request.body.size() <= http::max_body_bytes, "no body passes the limit");
    const std::optional<std::string> reply = fastcgi::Codec::encode(*exchange, {.body = "the reply"});
    require(reply && reply->find("Content-Length: 9") != std::string::npos, "a decoded request can be answered");
}

}  // namespace

void try_input(std::string_view input) {
    const std::vector<Frame> frames = frames_of(input, input.size());
    const auto same = [](const Frame& a, const Frame& b) { return a.kind == b.kind && a.records == b.records; };
    require(std::ranges::equal(frames, frames_of(input, 1 + input.size() % 23), same),
            "how the bytes arrive makes no difference");
    for (const Frame& frame : frames) answer(frame);
}

}  // namespace sudoku::fuzz
