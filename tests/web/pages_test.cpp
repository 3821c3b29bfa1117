#include <gmock/gmock.h>

#include "sudoku/generate/daily.hpp"
#include "sudoku/logic/explain.hpp"
#include "sudoku/solve/solve.hpp"
#include "visits.hpp"

namespace sudoku::test {
namespace {

using http::Status;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Daily, ADateKeepsItsPuzzleForEver) {
    EXPECT_EQ(get("", "/daily").header("Location"), "/daily?date=2026-12-25");
    const http::Response page = get("date=2026-12-25", "/daily");
    EXPECT_THAT(page.body,
                HasSubstr(".9..1..466...5...7..83...29..4.....3....7....5.....6..84...61..1...3...427..4..6."));
    EXPECT_THAT(page.body, HasSubstr("Pacific/Fiji"));
    EXPECT_THAT(page.body, HasSubstr("date=2026-12-24"));
    EXPECT_THAT(page.body, Not(HasSubstr("date=2026-12-26")));
    for (const char* date : {"2026-02-30", "26-1-1", "tomorrow"})
        EXPECT_EQ(get(std::string("date=") + date, "/daily").status, Status::bad_request);
}

TEST(Daily, EveryStoredPuzzleIsFrozenAndHasOneSolution) {
    std::uint64_t fingerprint = 0;
    for (int day = 0; day < 200; ++day) {
        for (int stars = 1; stars <= 5; ++stars) {
            const Grid puzzle = generate::daily_puzzle(std::chrono::sys_days(std::chrono::days(20'800 + day)), stars);
            ASSERT_EQ(solve::solve(puzzle).verdict(), solve::Verdict::unique);
            for (const Digit digit : puzzle.digits())
                fingerprint = fingerprint * 31 + static_cast<std::uint64_t>(digit);
        }
    }
    EXPECT_EQ(fingerprint, 14539888747190011602U);
}

TEST(NewGame, RedirectsToAFreeGameOrNamesWhatExists) {
    const std::string link(get("size=6&stars=3&seed=5", "/new").header("Location"));
    EXPECT_THAT(link, ::testing::MatchesRegex(R"(/\?puzzle=[.1-6]{36}&mode=free&stars=3)"));
    EXPECT_NE(get("size=6&stars=3&seed=6", "/new").header("Location"), link);
    EXPECT_THAT(status_text(get("size=4&stars=3", "/new")), HasSubstr("has 1 star"));
    EXPECT_THAT(status_text(get("size=5", "/new")), HasSubstr("4, 6, 8, 9, 12 or 16"));
}

TEST(Learn, EveryTechniqueHasADiagramAndAPracticeLinkThatWorks) {
    for (const std::string_view id : logic::technique_ids()) {
        const http::Response page = get("", std::string("/learn/").append(id));
        ASSERT_THAT(page.body, HasSubstr("<svg")) << id;
        std::string link = between(page.body, R"(class="button primary" href=")", "\"");
        for (std::size_t at = 0; (at = link.find("amp;")) != std::string::npos;) link.erase(at, 4);
        EXPECT_LT(get(link.substr(link.find('?') + 1), link.substr(0, link.find('?'))).status, Status::bad_request)
            << link;
    }
    EXPECT_EQ(get("", "/learn/guessing").status, Status::not_found);
}

TEST(Routes, OnlyWhatSolvesWaitsInTheQueue) {
    const auto quick = [](const std::string& path, const std::string& query) {
        return web::handle_if_quick(site, {.path = path, .query = query}).has_value();
    };
    for (const char* action : {"play", "note", "undo", "redo", "candidates", "restart", "share"})
        EXPECT_TRUE(quick("/", std::string("mode=free&do=") + action));
    for (const char* action : {"check", "rewind", "hint", "reveal", "solve"})
        EXPECT_FALSE(quick("/", std::string("mode=free&do=") + action) || quick("/embed", std::string("do=") + action));
    for (const char* path : {"/new", "/import", "/print", "/embed", "/learn/x-wing", "/api/v1/rate"})
        EXPECT_FALSE(quick(path, "size=9")) << path;
    EXPECT_EQ(web::refuse_as_busy(site, {}).header("Retry-After"), "2");
}

TEST(Share, ALongGameStillFitsALink) {
    std::string moves = "1";
    for (int i = 0; i < 4000; ++i) moves += "AAgAAh";
    const http::Response page = post("mode=free&do=share&puzzle=" + w + "&moves=" + moves);
    EXPECT_THAT(page.body, HasSubstr("/?puzzle=" + w + "&amp;mode=free&amp;moves=1AAh\""));
}

TEST(Embed, TakesOnlyColoursAsColours) {
    EXPECT_EQ(get("accent=%23fc0", "/embed/accent.css").body, ":root{--accent:#ffcc00;--on-accent:#000}\n");
    for (const char* query : {"accent=red;}body{x", "accent=%22%3E%3Cb%3E", "theme=%22x"}) {
        EXPECT_EQ(get(query, "/embed").status, Status::bad_request);
        EXPECT_EQ(get(query, "/embed/accent.css").status, Status::bad_request);
    }
    EXPECT_THAT(std::string(get("", "/embed").header("Content-Security-Policy")),
                ::testing::EndsWith("frame-ancestors 'self' *"));
    EXPECT_THAT(get("date=today", "/embed").body, Not(HasSubstr("<nav")));
}

TEST(Print, RefusesMoreThanAHundredAndRepeatsItsSheets) {
    EXPECT_THAT(status_text(get("count=101", "/print")), HasSubstr("from 1 to 100"));
    EXPECT_EQ(get("technique=nishio&seed=1", "/print").status, Status::bad_request);
    EXPECT_EQ(get("count=2", "/print").status, Status::see_other);
    EXPECT_EQ(get("count=2&seed=1", "/print").body, get("count=2&seed=1", "/print").body);
    EXPECT_THAT(get("seed=1&title=%3Cb%3E", "/print").body, HasSubstr("&lt;b&gt;</h2>"));
}

}  // namespace
}  // namespace sudoku::test
