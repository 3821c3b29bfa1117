#include "connection.hpp"

#include <gmock/gmock.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "records.hpp"

namespace sudoku::fastcgi {
namespace {

using ::testing::HasSubstr;

http::Response echo_request(const http::Request& request, Interruption interruption = {}) {
    while (request.body == "slow for ever" && !interruption.requested()) continue;
    if (request.body == "throw") throw std::runtime_error("as asked");
    if (request.body == "large") return {.body = std::string(2'000'000, 'x')};
    return {.body = request.excess == http::Request::Excess::none ? request.path + request.body : "excess"};
}

/// Plays the web server on the other end of a connection.
class ConnectionTest : public ::testing::Test {
protected:
    static std::array<int, 2> socket_pair(int type = SOCK_STREAM) {
        std::array<int, 2> made{};
        checked(::socketpair(AF_UNIX, type | SOCK_NONBLOCK, 0, made.data()), "socketpair");
        return made;
    }

    void send(std::string_view bytes) {
        while (!bytes.empty()) {
            bytes.remove_prefix(static_cast<std::size_t>(
                checked(::write(peer.number(), bytes.data(), std::min<std::size_t>(bytes.size(), 9000)), "write")));
            connection.serve(Clock::now());
        }
    }

    std::string receive() {
        std::string received;
        std::array<char, 50000> block{};
        for (ssize_t count = 0; (count = ::read(peer.number(), block.data(), block.size())) > 0;) {
            received.append(block.data(), static_cast<std::size_t>(count));
            connection.serve(Clock::now());
        }
        return received;
    }

    void finish_slow_request() {
        pollfd wanted{.fd = slow_lanes.number(), .events = POLLIN, .revents = 0};
        ::poll(&wanted, 1, -1);
        connection.resume(slow_lanes.take_finished().at(0).response, Clock::now());
    }

    const Application application{
        .handle = echo_request, .triage = [](const http::Request& request) {
            return request.body.starts_with("slow") ? http::Triage() : http::Triage{.response = echo_request(request)};
        }};
    Codec codec;
    SlowLanes slow_lanes{application, 1};
    Metrics metrics{{"all"}};
    const Services services{codec, application, slow_lanes, metrics};
    std::array<int, 2> ends = socket_pair();
    Descriptor peer{ends[0]};
    Connection connection{services, Descriptor(ends[1]), Clock::now()};
};

TEST_F(ConnectionTest, HoldsALargeReplyForASlowReader) {
    send(test::request("large") + test::request("after"));
    EXPECT_EQ(connection.need(), Connection::Need::output);
    EXPECT_TRUE(connection.busy_since());
    EXPECT_EQ(test::stream(receive()),
              "Content-Length: 2000000\r\n\r\n" + std::string(2'000'000, 'x') + "Content-Length: 7\r\n\r\n/xafter");
    EXPECT_TRUE(connection.idle());
}

// So that a worker's death leaves the web server with all of a page, or nothing.
TEST_F(ConnectionTest, SendsAPageInOneWrite) {
    const std::array<int, 2> packet_ends = socket_pair(SOCK_SEQPACKET);
    const Descriptor server(packet_ends[0]);
    Connection worker(services, Descriptor(packet_ends[1]), Clock::now());
    for (std::size_t length = 8050; length < 20'000; length += length < 8250 ? 1 : 1000) {
        const std::string request = test::request(std::string(length, 'x'));
        checked(::write(server.number(), request.data(), request.size()), "write");
        worker.serve(Clock::now());
        std::string packet(30'000, '\0');
        packet.resize(static_cast<std::size_t>(checked(::read(server.number(), packet.data(), packet.size()), "read")));
        ASSERT_EQ(test::stream(packet, FCGI_END_REQUEST).size(), 8U) << length;
    }
}

TEST_F(ConnectionTest, KeepsRepliesInOrderBehindASlowOne) {
    send(test::request("slow") + test::request("next"));
    EXPECT_EQ(connection.need(), Connection::Need::slow_reply);
    EXPECT_FALSE(connection.busy_since() || connection.idle());
    EXPECT_EQ(slow_lanes.load(), 1U);
    finish_slow_request();
    EXPECT_EQ(test::stream(receive()), "Content-Length: 6\r\n\r\n/xslowContent-Length: 6\r\n\r\n/xnext");
    EXPECT_EQ(slow_lanes.load(), 0U);
}

TEST_F(ConnectionTest, RefusesAnOversizedBodyAndDiscardsTheRest) {
    send(test::request(std::string(300'000, 'x')));
    EXPECT_EQ(test::stream(receive()), "Content-Length: 6\r\n\r\nexcess");
    peer = Descriptor();
    connection.serve(Clock::now());
    EXPECT_EQ(connection.need(), Connection::Need::nothing);
}

TEST_F(ConnectionTest, TurnsAnExceptionIntoA500) {
    send(test::request("throw"));
    EXPECT_THAT(test::stream(receive()), HasSubstr("Status: 500"));
    EXPECT_THAT(metrics.text(), HasSubstr(R"(sudoku_requests_total{route="all",status="500"} 1)"));
}

TEST_F(ConnectionTest, AcknowledgesAnAbort) {
    send(test::begin() + test::record(FCGI_ABORT_REQUEST));
    EXPECT_EQ(test::stream(receive(), FCGI_END_REQUEST).size(), 8U);
    EXPECT_EQ(connection.need(), Connection::Need::nothing);
}

TEST_F(ConnectionTest, DropsSlowWorkAtAnAbort) {
    send(test::request("slow for ever"));
    send(test::record(FCGI_ABORT_REQUEST));
    EXPECT_EQ(test::stream(receive(), FCGI_END_REQUEST).size(), 8U);
    EXPECT_EQ(slow_lanes.load(), 0U);
}

TEST_F(ConnectionTest, DropsSlowWorkWhenThePeerCloses) {
    send(test::request("slow for ever"));
    peer = Descriptor();
    while (connection.need() != Connection::Need::nothing) connection.serve(Clock::now());
    EXPECT_EQ(slow_lanes.load(), 0U);
    EXPECT_THAT(metrics.text(), HasSubstr(R"({cause="abandoned"} 1)"));
}

TEST_F(ConnectionTest, StillAnswersAPeerThatOnlyStoppedSending) {
    send(test::request("slow"));
    ::shutdown(peer.number(), SHUT_WR);
    connection.serve(Clock::now());
    EXPECT_EQ(connection.need(), Connection::Need::slow_reply);
    finish_slow_request();
    EXPECT_THAT(test::stream(receive()), HasSubstr("/xslow"));
}

TEST_F(ConnectionTest, HandsBackWhatOutlastsTheWebServersPatience) {
    const std::string patience = test::record(FCGI_PARAMS, test::pair("SUDOKU_PATIENCE_MS", "60000"));
    send(test::request("slow for ever").insert(test::begin().size(), patience));
    EXPECT_FALSE(connection.is_overdue(Clock::now()));
    EXPECT_TRUE(connection.is_overdue(Clock::now() + std::chrono::minutes(1)));
    connection.reply_gateway_timeout(Clock::now());
    EXPECT_THAT(test::stream(receive()), HasSubstr("Status: 504"));
    EXPECT_TRUE(connection.idle());
    EXPECT_EQ(slow_lanes.load(), 0U);
}

TEST_F(ConnectionTest, DeclinesAnyRoleButResponder) {
    for (const int role : {FCGI_AUTHORIZER, FCGI_FILTER, 9}) {
        std::string request = test::request("other role");
        request[FCGI_HEADER_LEN + offsetof(FCGI_BeginRequestBody, roleB0)] = static_cast<char>(role);
        send(request);
        const std::string reply = receive();
        EXPECT_EQ(test::stream(reply, FCGI_END_REQUEST), std::string({0, 0, 0, 0, FCGI_UNKNOWN_ROLE, 0, 0, 0}));
        EXPECT_EQ(test::stream(reply), "");
    }
    send(test::request("next"));
    EXPECT_THAT(test::stream(receive()), HasSubstr("/xnext"));
}

}  // namespace
}  // namespace sudoku::fastcgi
