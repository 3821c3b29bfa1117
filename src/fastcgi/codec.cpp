// The only file that touches the fields which fcgiapp.h marks private: ipcFd and keepConnection.
// tests/fastcgi/codec_test.cpp pins what it relies on.
#include "codec.hpp"

#include <array>
#include <stdexcept>

#include <fastcgi.h>
#include <fcgiapp.h>
#include <sys/mman.h>
#include <unistd.h>

#include "respond.hpp"
#include "sudoku/http/cgi.hpp"

namespace sudoku::fastcgi {
namespace {

// With room for the records that close an oversized request. Only the pages in use take memory.
constexpr off_t inbox_bytes = Framer::max_wire_bytes + 4096;
// Just under the 16 KiB that Linux gives a new TCP socket; a unix socket has more.
constexpr std::size_t smallest_socket_buffer = 15'000;

Descriptor memory_file(const char* name) {
    return Descriptor(checked(::memfd_create(name, MFD_CLOEXEC), "memfd_create"));
}

std::string read_range(const Descriptor& file, off_t start, off_t end) {
    std::string bytes(static_cast<std::size_t>(end - start), '\0');
    checked(::pread(file.number(), bytes.data(), bytes.size(), start), "pread");
    return bytes;
}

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

Codec::Codec() : inbox_(memory_file("fastcgi-inbox")), outbox_(memory_file("fastcgi-outbox")) {
    if (FCGX_Init() != 0) throw std::runtime_error("libfcgi failed to start");
    checked(::ftruncate(inbox_.number(), inbox_bytes), "ftruncate");
    lent_inbox_ = Descriptor(checked(::dup(inbox_.number()), "dup"));
    void* memory = ::mmap(nullptr, inbox_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, inbox_.number(), 0);
    if (memory == MAP_FAILED) throw_errno("mmap");
    inbox_memory_ = static_cast<char*>(memory);
}

Codec::~Codec() {
    ::munmap(inbox_memory_, inbox_bytes);
}

Reply Codec::answer(const Frame& frame, const Application& application, std::optional<int> socket, Effort effort) {
    switch (frame.kind) {
        case Frame::Kind::request:
        case Frame::Kind::management: return answer_request(frame, application, socket, effort);
        case Frame::Kind::aborted: return {acknowledge_abort(frame), false};
        case Frame::Kind::incomplete:
        case Frame::Kind::broken: break;
    }
    return {};
}

Reply Codec::answer_request(const Frame& frame, const Application& application, std::optional<int> socket,
                            Effort effort) {
    load_inbox(frame.records);
    FCGX_Request exchange;
    // With no listening socket, and a connection that counts as kept, FCGX_Accept_r can only read from the inbox.
    FCGX_InitRequest(&exchange, -1, 0);
    exchange.ipcFd = lent_inbox_.number();
    exchange.keepConnection = 1;
    if (FCGX_Accept_r(&exchange) < 0) {
        if (exchange.ipcFd < 0) lent_inbox_.release();
        lent_inbox_ = Descriptor(checked(::dup(inbox_.number()), "dup"));
        return {take_library_answer(), frame.kind == Frame::Kind::management};
    }
    const bool keep_connection = exchange.keepConnection != 0 && frame.excess == http::Request::Excess::none;

    const http::CgiVariables variables(exchange.envp);
    http::Request request = http::make_request(variables, read_body(exchange.in), application.base_path);
    if (frame.excess != http::Request::Excess::none) request.excess = frame.excess;
    const std::optional<CgiReply> reply = respond(application, request, effort);
    if (!reply) {
        FCGX_Free(&exchange, 0);
        return {.deferred = true};
    }

    const bool direct = socket && reply->head.size() + reply->body.size() <= smallest_socket_buffer;
    exchange.ipcFd = direct ? *socket : outbox_.number();
    if (!direct) ::lseek(outbox_.number(), 0, SEEK_SET);
    put(reply->head, exchange.out);
    put(reply->body, exchange.out);
    // Closed here, the streams write their last records; FCGX_Finish_r might also close the descriptor.
    const bool written = FCGX_FClose(exchange.err) == 0 && FCGX_FClose(exchange.out) == 0;
    FCGX_Free(&exchange, 0);
    if (!written) return {};
    if (direct) return {"", keep_connection};
    return {read_range(outbox_, 0, ::lseek(outbox_.number(), 0, SEEK_CUR)), keep_connection};
}

void Codec::load_inbox(std::string_view records) {
    // At the very end of the file, so that the library cannot read on into an earlier request.
    const off_t start = inbox_bytes - static_cast<off_t>(records.size());
    records.copy(inbox_memory_ + start, records.size());
    ::lseek(inbox_.number(), start, SEEK_SET);
}

std::string Codec::take_library_answer() {
    // libfcgi answers a management record itself, on the descriptor that it reads from.
    std::string bytes = read_range(inbox_, inbox_bytes, ::lseek(inbox_.number(), 0, SEEK_END));
    checked(::ftruncate(inbox_.number(), inbox_bytes), "ftruncate");
    return bytes;
}

}  // namespace sudoku::fastcgi
