// The only file that touches the fields which fcgiapp.h marks private: ipcFd and keepConnection.
// tests/fastcgi/codec_test.cpp pins what it relies on.
#include "codec.hpp"

#include <array>
#include <stdexcept>

#include <fastcgi.h>
#include <fcgiapp.h>
#include <sys/mman.h>
#include <unistd.h>

#include "protocol.hpp"
#include "sudoku/http/cgi.hpp"

namespace sudoku::fastcgi {
namespace {

// Only the pages in use take memory.
constexpr off_t inbox_bytes = Framer::max_frame_bytes;
// What libfcgi sends in one write: its buffer, less the record headers and padding. A worker killed between two writes
// would leave half a page, which a web server cannot ask for again.
constexpr std::size_t one_write_bytes = 8192 - 48;

std::string read_body(FCGX_Stream* in) {
    std::string body;
    std::array<char, 4096> block;
    while (const int count = FCGX_GetStr(block.data(), block.size(), in)) {
        body.append(block.data(), static_cast<std::size_t>(count));
    }
    return body;
}

void put(std::string_view text, FCGX_Stream* out) {
    FCGX_PutStr(text.data(), static_cast<int>(text.size()), out);
}

}  // namespace

void FreeStreams::operator()(FCGX_Request* streams) const {
    FCGX_Free(streams, 0);
    delete streams;
}

Codec::Codec() : inbox_(checked(::memfd_create("fastcgi-inbox", MFD_CLOEXEC), "memfd_create")) {
    if (FCGX_Init() != 0) throw std::runtime_error("libfcgi failed to start");
    checked(::ftruncate(inbox_.number(), inbox_bytes), "ftruncate");
    inbox_copy_ = Descriptor(checked(::dup(inbox_.number()), "dup"));
    void* memory = ::mmap(nullptr, inbox_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, inbox_.number(), 0);
    if (memory == MAP_FAILED) throw_errno("mmap");
    inbox_memory_ = static_cast<char*>(memory);
}

Codec::~Codec() {
    ::munmap(inbox_memory_, inbox_bytes);
}

std::optional<Exchange> Codec::decode(const Frame& frame, std::string_view base_path) {
    std::unique_ptr<FCGX_Request, FreeStreams> streams(new FCGX_Request());
    if (!accept(frame, *streams)) return std::nullopt;
    http::Request request = http::make_request(http::CgiVariables(streams->envp), read_body(streams->in), base_path);
    const bool whole = frame.excess == http::Request::Excess::none;
    if (!whole) request.excess = frame.excess;
    const bool keep_connection = streams->keepConnection != 0;
    return Exchange{std::move(streams), std::move(request), keep_connection, whole};
}

std::optional<std::string> Codec::encode(Exchange& exchange, const http::Response& response,
                                         std::optional<int> socket) {
    const std::string head = http::format_head(response);
    const std::string_view body = http::body_for(exchange.request, response);
    FCGX_Request& streams = *exchange.streams;
    if (!socket || head.size() + body.size() > one_write_bytes) return plain_reply(streams.requestId, head, body);

    streams.ipcFd = *socket;
    put(head, streams.out);
    put(body, streams.out);
    // Closed here, the streams write their last records; FCGX_Finish_r might also close the descriptor.
    if (FCGX_FClose(streams.err) != 0 || FCGX_FClose(streams.out) != 0) return std::nullopt;
    return "";
}

bool Codec::accept(const Frame& frame, FCGX_Request& streams) {
    // At the very end of the file, so that the library cannot read on into an earlier request.
    const off_t start = inbox_bytes - static_cast<off_t>(frame.records.size());
    frame.records.copy(inbox_memory_ + start, frame.records.size());
    ::lseek(inbox_.number(), start, SEEK_SET);

    // With no listening socket, and a connection that counts as kept, FCGX_Accept_r can only read from the inbox.
    FCGX_InitRequest(&streams, -1, 0);
    streams.ipcFd = inbox_copy_.number();
    streams.keepConnection = 1;
    if (FCGX_Accept_r(&streams) >= 0) return true;
    // The library wrote its refusal to the inbox, which made the file longer. It may also have closed its descriptor.
    checked(::ftruncate(inbox_.number(), inbox_bytes), "ftruncate");
    if (streams.ipcFd < 0) {
        inbox_copy_.release();
        inbox_copy_ = Descriptor(checked(::dup(inbox_.number()), "dup"));
    }
    return false;
}

}  // namespace sudoku::fastcgi
