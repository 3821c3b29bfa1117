#include "codec.hpp"

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include "connection.hpp"
#include "records.hpp"

namespace sudoku::fastcgi {
namespace {

using ::testing::HasSubstr;

const Application echo{[](const http::Request& request) {
    if (request.body == "throw") throw std::runtime_error("as asked");
    if (request.body == "large") return http::Response{.body = std::string(2'000'000, 'x')};
    return http::Response{.body =
                              request.excess == http::Request::Excess::none ? request.path + request.body : "excess"};
}};

class CodecTest : public ::testing::Test {
protected:
    Reply answer(std::string_view bytes) {
        Framer framer;
        framer.feed(bytes);
        return codec.answer(framer.next(), echo);
    }

    Codec codec;
};

TEST_F(CodecTest, AnswersRequestAfterRequest) {
    for (const std::string& body : {std::string(60000, 'a'), std::string("b"), std::string()}) {
        const Reply reply = answer(test::request(body));
        EXPECT_EQ(test::stream(reply.bytes),
                  "Content-Length: " + std::to_string(body.size() + 2) + "\r\n\r\n/x" + body);
        EXPECT_EQ(test::stream(reply.bytes, FCGI_END_REQUEST), std::string(8, '\0'));
        EXPECT_TRUE(reply.keep_connection);
    }
    EXPECT_FALSE(answer(test::request("", false)).keep_connection);
}

TEST_F(CodecTest, LetsTheLibraryAnswerGetValues) {
    const Reply reply = answer(test::record(FCGI_GET_VALUES, test::pair(FCGI_MPXS_CONNS, ""), 0));
    EXPECT_EQ(test::stream(reply.bytes, FCGI_GET_VALUES_RESULT), test::pair(FCGI_MPXS_CONNS, "0"));
    EXPECT_TRUE(reply.keep_connection);
    EXPECT_THAT(test::stream(answer(test::request("next")).bytes), HasSubstr("/xnext"));
}

TEST_F(CodecTest, SurvivesDamagedVariables) {
    for (const char* variables : {"\x7F\x7Fshort", "\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFFhuge"}) {
        const Reply reply = answer(test::begin() + test::record(FCGI_PARAMS, variables) + test::record(FCGI_PARAMS) +
                                   test::record(FCGI_STDIN));
        EXPECT_EQ(reply.bytes, "");
        EXPECT_FALSE(reply.keep_connection);
        EXPECT_THAT(test::stream(answer(test::request("next")).bytes), HasSubstr("/xnext"));
    }
}

TEST_F(CodecTest, TurnsAnExceptionIntoA500) {
    EXPECT_THAT(test::stream(answer(test::request("throw")).bytes), HasSubstr("Status: 500"));
}

TEST_F(CodecTest, AcknowledgesAnAbort) {
    EXPECT_EQ(test::stream(answer(test::begin() + test::record(FCGI_ABORT_REQUEST)).bytes, FCGI_END_REQUEST).size(),
              8U);
}

/// Plays the web server on the other end of a connection.
class ConnectionTest : public CodecTest {
protected:
    static std::array<int, 2> socket_pair() {
        std::array<int, 2> made{};
        checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, made.data()), "socketpair");
        return made;
    }

    void send(std::string_view bytes) {
        while (!bytes.empty()) {
            bytes.remove_prefix(static_cast<std::size_t>(
                checked(::write(peer.number(), bytes.data(), std::min<std::size_t>(bytes.size(), 9000)), "write")));
            connection.serve({codec, echo, slow_lane}, Clock::now());
        }
    }

    std::string receive() {
        std::string received;
        std::array<char, 50000> block{};
        for (ssize_t count = 0; (count = ::read(peer.number(), block.data(), block.size())) > 0;) {
            received.append(block.data(), static_cast<std::size_t>(count));
            connection.serve({codec, echo, slow_lane}, Clock::now());
        }
        return received;
    }

    SlowLane slow_lane{echo, 1};
    std::array<int, 2> ends = socket_pair();
    Descriptor peer{ends[0]};
    Connection connection{Descriptor(ends[1]), Clock::now()};
};

TEST_F(ConnectionTest, HoldsALargeReplyForASlowReader) {
    send(test::request("large") + test::request("after"));
    EXPECT_EQ(connection.need(), Connection::Need::output);
    EXPECT_TRUE(connection.busy_since());
    EXPECT_EQ(test::stream(receive()),
              "Content-Length: 2000000\r\n\r\n" + std::string(2'000'000, 'x') + "Content-Length: 7\r\n\r\n/xafter");
    EXPECT_FALSE(connection.busy_since());
}

TEST_F(ConnectionTest, RefusesAnOversizedBodyAndDiscardsTheRest) {
    send(test::request(std::string(300'000, 'x')));
    EXPECT_EQ(test::stream(receive()), "Content-Length: 6\r\n\r\nexcess");
    peer = Descriptor();
    connection.serve({codec, echo, slow_lane}, Clock::now());
    EXPECT_EQ(connection.need(), Connection::Need::nothing);
}

}  // namespace
}  // namespace sudoku::fastcgi
