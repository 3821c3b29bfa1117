#include <gmock/gmock.h>

#include "sudoku/fastcgi/log.hpp"
#include "sudoku/fastcgi/metrics.hpp"

namespace sudoku::fastcgi {
namespace {

using namespace std::chrono_literals;

TEST(Log, KeepsAMessageToOneHarmlessLine) {
    EXPECT_EQ(log::one_line("Évening 数独"), "Évening 数独");
    EXPECT_EQ(log::one_line("a\r\nerror: forged\x1B[2K"), R"(a\x0D\x0Aerror: forged\x1B[2K)");
    EXPECT_EQ(log::one_line("\xC2\x85|\xE2\x80\xA8|\xFF|\xE2\x80"), R"(\xC2\x85|\xE2\x80\xA8|\xFF|\xE2\x80)");
    EXPECT_EQ(log::one_line(R"(\x0a)"), R"(\x5Cx0a)");
    EXPECT_EQ(log::one_line(std::string(60'000, 'a')), std::string(2000, 'a') + "...");
}

TEST(Metrics, GivesCumulativeBuckets) {
    Metrics metrics({"/", "other"});
    metrics.count_request(0, http::Status::ok, 1ms);
    metrics.count_request(0, http::Status::bad_request, 1min);
    metrics.count_request(99, http::Status::not_found, 1us);
    for (const char* line :
         {R"(requests_total{route="/",status="200"} 1)", R"(requests_total{route="other",status="404"} 1)",
          R"(request_duration_seconds_bucket{route="/",le="0.00025"} 0)",
          R"(request_duration_seconds_bucket{route="/",le="0.001"} 1)",
          R"(request_duration_seconds_bucket{route="/",le="10"} 1)",
          R"(request_duration_seconds_bucket{route="/",le="+Inf"} 2)",
          R"(request_duration_seconds_sum{route="/"} 60.001)", R"(request_duration_seconds_count{route="/"} 2)"}) {
        EXPECT_THAT(metrics.text(), ::testing::HasSubstr(std::string("\nsudoku_") + line + '\n'));
    }
}

TEST(Metrics, ForgetsTheGaugesOfAWorkerThatEnded) {
    Metrics metrics({"all"});
    WorkerGauges& first = *metrics.claim_gauges();
    first.queue = 3;
    metrics.claim_gauges()->queue = 4;
    EXPECT_THAT(metrics.text(), ::testing::HasSubstr("\nsudoku_queue_length 7\n"));
    Metrics::release(first);
    EXPECT_THAT(metrics.text(), ::testing::HasSubstr("\nsudoku_queue_length 4\n"));
    EXPECT_THAT(metrics.text(), ::testing::HasSubstr("\nsudoku_workers 1\n"));
}

TEST(Metrics, ShowsTheFailuresOfEachRouteFromZero) {
    const Metrics metrics({"/", "other"});
    for (const char* labels :
         {R"(route="/",status="500")", R"(route="/",status="503")", R"(route="other",status="500")"})
        EXPECT_THAT(metrics.text(), ::testing::HasSubstr(std::string("\nsudoku_requests_total{") + labels + "} 0\n"));
}

}  // namespace
}  // namespace sudoku::fastcgi
