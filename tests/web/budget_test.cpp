#include <fstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sudoku/service/operations.hpp"
#include "visits.hpp"

namespace sudoku::test {
namespace {

using ::testing::HasSubstr;

/// Enough to cut a costly request short, and quick.
constexpr Ticks little_work = web::work_of_request / 20;
/// Work is paid for in pieces, of which the last may overdraw the meter.
constexpr Ticks overdraft = web::work_of_request / 200;

std::string costly_input(const std::string& name) {
    std::string line;
    std::getline(std::ifstream(SUDOKU_SOURCE_DIR "/tests/web/requests/" + name), line);
    return line;
}

int times_in(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
    return count;
}

/// Expects the request to use all of the work allowed, and to stop then.
http::Response get_cut_short(const std::string& query, const std::string& path, Ticks allowed = little_work) {
    const Meter meter(allowed);
    http::Response response = get(query, path);
    const Ticks bound = std::min(allowed, web::work_of_request);
    EXPECT_GT(meter.used(), bound) << path << '?' << query;
    EXPECT_LT(meter.used(), bound + overdraft) << path << '?' << query;
    return response;
}

TEST(RequestBudget, CountingEndsWithTheRequestsOwnMeter) {
    const std::string query = "limit=1000&puzzle=" + costly_input("count-sparse-killer.txt");
    const auto answer = nlohmann::json::parse(get_cut_short(query, "/api/v1/count", Meter::unlimited).body);
    EXPECT_GT(answer["count"], 1);
    EXPECT_LT(answer["count"], 1000);
    EXPECT_EQ(answer["at_least"], true);
}

TEST(RequestBudget, AWorksheetKeepsThePuzzlesThatWereMadeAndSaysSo) {
    const http::Response page =
        get_cut_short("size=6&variant=diagonal,jigsaw&stars=5&count=100&seed=1", "/print", Meter::unlimited);
    EXPECT_EQ(page.status, http::Status::ok);
    const int made = times_in(page.body, "<figure");
    EXPECT_GT(made, 0);
    EXPECT_THAT(status_text(page), HasSubstr("Only " + std::to_string(made) + ' '));
}

TEST(RequestBudget, ThirtyOfTheHardestKillersAreMade) {
    const http::Response page = web::handle(
        site, {.path = "/print", .query = "variant=killer&stars=5&count=30&seed=1", .origin = "https://example.org"});
    EXPECT_EQ(times_in(page.body, R"(class="qr")"), 30);
}

TEST(RequestBudget, ASetThatIsCutShortIsTheStartOfTheWholeOne) {
    const std::string order = "variant=killer&stars=3&seed=1&count=";
    const auto part = nlohmann::json::parse(get_cut_short(order + "100", "/api/v1/generate").body);
    EXPECT_EQ(part["complete"], false);
    const std::size_t made = part["puzzles"].size();
    const auto whole = nlohmann::json::parse(get(order + std::to_string(made), "/api/v1/generate").body);
    EXPECT_FALSE(whole.contains("complete"));
    // The meter may have run out while the last one was rated.
    for (std::size_t i = 0; i < made; ++i) EXPECT_EQ(part["puzzles"][i]["puzzle"], whole["puzzles"][i]["puzzle"]);
}

TEST(RequestBudget, ARareOrderIsGivenUp) {
    for (const auto& [path, query] : {std::pair("/api/v1/generate", "variant=killer&rating=9.0-11&count=100&seed=1"),
                                      {"/api/v1/generate", "clues=17&seed=1"},
                                      {"/api/v1/generate", "size=16&rating=9.0-11&seed=1"},
                                      {"/new", "variant=killer&technique=nishio&seed=1"}}) {
        const http::Response response = get_cut_short(query, path);
        EXPECT_EQ(response.status, http::Status::bad_request) << query;
        EXPECT_THAT(response.body, HasSubstr("too rare to make while you wait")) << query;
    }
}

TEST(RequestBudget, AListOfStepsEndsAtItsCap) {
    const http::Response response = web::handle(site, {.method = "POST",
                                                       .path = "/api/v1/steps",
                                                       .content_type = "application/json",
                                                       .body = costly_input("steps-sparse-killer.json")});
    constexpr std::size_t other_members = 1000;
    EXPECT_LT(response.body.size(), service::most_bytes_of_steps + other_members);
    EXPECT_GT(response.body.size(), service::most_bytes_of_steps / 2);
    EXPECT_THAT(response.body.substr(0, other_members), HasSubstr(R"("complete":false,"steps":[{)"));
}

TEST(RequestBudget, AnUploadsLinksShareOneCap) {
    constexpr int links = 51;
    std::string text;
    for (int i = 0; i < links; ++i) text += costly_input("f-puzzles-padded-link.txt") + '\n';
    const std::string body = "--b\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n" + text + "\r\n--b--\r\n";
    const Meter meter(Meter::unlimited);
    const http::Response page = web::handle(
        site, {.method = "POST", .path = "/import", .content_type = "multipart/form-data; boundary=b", .body = body});
    EXPECT_LT(meter.used(), web::work_of_request / 3);
    const int read = times_in(page.body, "<td>one solution");
    EXPECT_GT(read, 0);
    EXPECT_LT(read, links);
    EXPECT_EQ(times_in(page.body, "too many links to unpack"), links - read);
}

TEST(RequestBudget, AReplyBeyondTheCapIsRefused) {
    web::Site wasteful = site;
    wasteful.png = [](const scene::Scene& /*puzzle*/, int /*width*/, int /*height*/) {
        return std::string(web::most_reply_bytes + 1, ' ');
    };
    const http::Response response = web::handle(wasteful, {.path = "/preview.png", .query = "puzzle=" + w});
    EXPECT_EQ(response.status, http::Status::bad_request);
    EXPECT_THAT(response.body, HasSubstr("larger than " + std::to_string(web::most_reply_bytes >> 20U) + " MiB"));
}

}  // namespace
}  // namespace sudoku::test
