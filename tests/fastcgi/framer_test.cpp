#include "framer.hpp"

#include <gtest/gtest.h>

#include "records.hpp"

namespace sudoku::fastcgi {
namespace {

Frame first_frame(std::string_view bytes) {
    Framer framer;
    framer.feed(bytes);
    return framer.next();
}

TEST(Framer, WaitsForTheWholeRequestAtEverySplit) {
    const std::string bytes = test::request("a=1&b=2");
    for (std::size_t split = 0; split < bytes.size(); ++split) {
        Framer framer;
        framer.feed(bytes.substr(0, split));
        ASSERT_EQ(framer.next().kind, Frame::Kind::incomplete);
        framer.feed(bytes.substr(split) + bytes);
        ASSERT_EQ(framer.next().records, bytes);
        ASSERT_EQ(framer.next().records, bytes);
        ASSERT_TRUE(framer.idle());
    }
}

TEST(Framer, LiftsAManagementRecordOutOfARequest) {
    const std::string bytes = test::request("a");
    const std::string question = test::record(FCGI_GET_VALUES, "", 0);
    Framer framer;
    framer.feed(std::string(bytes).insert(test::begin().size(), question));
    EXPECT_EQ(framer.next().records, question);
    EXPECT_EQ(framer.next().records, bytes);
}

TEST(Framer, NoticesAbortsAndNonsense) {
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_ABORT_REQUEST)).kind, Frame::Kind::aborted);
    EXPECT_EQ(first_frame(test::record(FCGI_ABORT_REQUEST) + test::request("")).kind, Frame::Kind::request);
    EXPECT_EQ(first_frame("GET / HTTP/1.1\r\n").kind, Frame::Kind::broken);
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_STDIN)).kind, Frame::Kind::broken);
    EXPECT_EQ(first_frame(test::begin() + test::record(FCGI_PARAMS, "", 2)).kind, Frame::Kind::broken);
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
