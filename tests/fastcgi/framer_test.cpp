#include "framer.hpp"

#include <gtest/gtest.h>

#include "records.hpp"

namespace sudoku::fastcgi {
namespace {

using test::first_frame;

std::string body_of(const Frame& frame) {
    return test::stream(frame.records, FCGI_STDIN);
}

TEST(Framer, WaitsForTheWholeRequestAtEverySplit) {
    const std::string bytes = test::request("a=1&b=2");
    for (std::size_t split = 0; split < bytes.size(); ++split) {
        Framer framer;
        framer.feed(bytes.substr(0, split));
        ASSERT_EQ(framer.next().kind, Frame::Kind::incomplete);
        framer.feed(bytes.substr(split) + bytes);
        ASSERT_EQ(body_of(framer.next()), "a=1&b=2");
        ASSERT_EQ(body_of(framer.next()), "a=1&b=2");
        ASSERT_TRUE(framer.idle());
    }
}

TEST(Framer, LiftsAManagementRecordOutOfARequest) {
    const std::string bytes = test::request("a");
    const std::string question = test::record(FCGI_GET_VALUES, "", 0);
    Framer framer;
    framer.feed(std::string(bytes).insert(test::begin().size(), question));
    EXPECT_EQ(framer.next().kind, Frame::Kind::management);
    EXPECT_EQ(body_of(framer.next()), "a");
}

TEST(Framer, AnswersManagementRecordsHoweverOdd) {
    const auto values_for = [](const std::string& question) {
        return test::stream(first_frame(test::record(FCGI_GET_VALUES, question, 0)).records, FCGI_GET_VALUES_RESULT);
    };
    std::string repeated;
    for (int count = 0; count < 100; ++count) repeated += test::pair(FCGI_MPXS_CONNS, "");
    EXPECT_EQ(values_for(repeated), test::pair(FCGI_MPXS_CONNS, "0"));
    EXPECT_EQ(values_for(test::pair(std::string_view("a\0b", 3), "")), "");
    EXPECT_EQ(values_for("\xF0\xFF\xFF\xFF\x01huge"), "");
    EXPECT_EQ(test::stream(first_frame(test::record('x', "", 0)).records, FCGI_UNKNOWN_TYPE),
              "x" + std::string(7, '\0'));
}

TEST(Framer, NoticesAbortsAndNonsense) {
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_ABORT_REQUEST)).kind, Frame::Kind::aborted);
    EXPECT_EQ(first_frame(test::record(FCGI_ABORT_REQUEST) + test::request("")).kind, Frame::Kind::request);
    EXPECT_EQ(first_frame(test::record(FCGI_BEGIN_REQUEST, "short")).kind, Frame::Kind::broken);
    EXPECT_EQ(first_frame("GET / HTTP/1.1\r\n").kind, Frame::Kind::broken);
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_STDIN)).kind, Frame::Kind::broken);
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_PARAMS, "", 2)).kind, Frame::Kind::broken);
}

TEST(Framer, RefusesVariablesThatClaimMoreThanTheyHold) {
    const auto kind_with = [](std::string_view first, std::string_view second) {
        return first_frame(test::begin() + test::record(FCGI_PARAMS, first) + test::record(FCGI_PARAMS, second) +
                           test::record(FCGI_PARAMS) + test::record(FCGI_STDIN))
            .kind;
    };
    EXPECT_EQ(kind_with("\x01", "\x02xyz"), Frame::Kind::request);
    EXPECT_EQ(kind_with("\x01", "\x03xyz"), Frame::Kind::broken);
    EXPECT_EQ(kind_with("\x01\xF0\xFF", "\xFF\xFFxyz"), Frame::Kind::broken);
    EXPECT_EQ(kind_with("\x01\x01xy", "\x01\x80"), Frame::Kind::broken);
}

TEST(Framer, CutsOffWhatIsTooLarge) {
    using Excess = http::Request::Excess;
    EXPECT_EQ(first_frame(test::request(std::string(65536, 'x'))).excess, Excess::none);
    EXPECT_EQ(first_frame(test::request(std::string(65537, 'x'))).excess, Excess::body);
    const std::string params = test::record(FCGI_PARAMS, std::string(60000, 'x'));
    EXPECT_EQ(first_frame(test::begin() + params + params + params).excess, Excess::head);
}

}  // namespace
}  // namespace sudoku::fastcgi
