#include <gmock/gmock.h>

#include "sudoku/daily/daily.hpp"
#include "sudoku/generate/generate.hpp"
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

TEST(Daily, EveryStoredPuzzleIsFrozenAndHasOneSolutionAndItsStars) {
    std::uint64_t fingerprint = 0;
    for (int day = 0; day < 200; ++day) {
        for (int stars = 1; stars <= 5; ++stars) {
            const Grid puzzle = daily::built_in_classic(std::chrono::sys_days(std::chrono::days(20'800 + day)), stars);
            ASSERT_EQ(solve::solve(puzzle).verdict(), solve::Verdict::unique);
            EXPECT_TRUE(generate::stars_if_met({.stars = stars}, puzzle)) << stars << " stars: " << puzzle;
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
    for (const std::string_view id : logic::technique_ids) {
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
        return web::triage(site, {.path = path, .query = query}).response.has_value();
    };
    for (const char* action : {"play", "note", "undo", "redo", "candidates", "restart", "share"})
        EXPECT_TRUE(quick("/", std::string("mode=free&do=") + action));
    for (const char* action : {"check", "rewind", "hint", "reveal", "solve"})
        EXPECT_FALSE(quick("/", std::string("mode=free&do=") + action) || quick("/embed", std::string("do=") + action));
    for (const char* path : {"/new", "/import", "/print", "/embed", "/learn/x-wing", "/api/v1/rate"})
        EXPECT_FALSE(quick(path, "size=9&seed=1")) << path;
    for (const char* form : {"/import", "/print", "/embed/build"}) EXPECT_TRUE(quick(form, "size=9")) << form;
    EXPECT_FALSE(quick("/embed/build", "puzzle=" + w));
    EXPECT_EQ(web::refuse_as_busy(site, {}).header("Retry-After"), "2");
}

TEST(Share, ALongGameStillFitsALink) {
    std::string moves = "1";
    for (int i = 0; i < 4000; ++i) moves += "AAgAAh";
    const http::Response page = post("mode=free&do=share&puzzle=" + w + "&moves=" + moves);
    EXPECT_THAT(page.body, HasSubstr("/?puzzle=" + w + "&amp;mode=free&amp;moves=1AAh\""));
}

TEST(Embed, TheBuilderGivesNoCodeForAPuzzleThatCannotBePlayed) {
    for (const auto& [puzzle, cause] :
         {std::pair{"12........3...4.", "has no solution"}, {"2431134232144123", "has no empty cell"}}) {
        const http::Response page = get(std::string("puzzle=") + puzzle, "/embed/build");
        EXPECT_EQ(page.status, http::Status::bad_request);
        EXPECT_THAT(status_text(page), HasSubstr(cause));
        EXPECT_EQ(page.body.find("iframe"), std::string::npos);
    }
    for (const std::string& puzzle : {w, std::string("12..............")})
        EXPECT_THAT(get("puzzle=" + puzzle, "/embed/build").body, HasSubstr("<iframe src=\"/embed?puzzle=" + puzzle));
}

TEST(Embed, TakesOnlyColoursAsColours) {
    const std::string sheet = get("accent=%23fc0", "/embed/accent.css").body;
    EXPECT_THAT(sheet, HasSubstr(":root.dark{--accent:#ffcc00;"));
    EXPECT_THAT(sheet, HasSubstr(":root{--accent:#856b00;")) << "darkened, to be legible on light cells";
    for (const char* query : {"accent=red;}body{x", "accent=%22%3E%3Cb%3E", "theme=%22x"}) {
        EXPECT_EQ(get(query, "/embed").status, Status::bad_request);
        EXPECT_EQ(get(query, "/embed/accent.css").status, Status::bad_request);
    }
    EXPECT_THAT(std::string(get("", "/embed").header("Content-Security-Policy")), Not(HasSubstr("frame-ancestors")));
    EXPECT_THAT(get("date=today", "/embed").body, Not(HasSubstr("<nav")));
}

TEST(Print, RefusesMoreThanAHundredAndRepeatsItsSheets) {
    EXPECT_THAT(status_text(get("count=101", "/print")), HasSubstr("from 1 to 100"));
    EXPECT_EQ(get("technique=nishio&seed=1", "/print").status, Status::bad_request);
    EXPECT_EQ(get("count=2", "/print").status, Status::see_other);
    EXPECT_EQ(get("count=2&seed=1", "/print").body, get("count=2&seed=1", "/print").body);
    EXPECT_THAT(get("seed=1&title=%3Cb%3E", "/print").body, HasSubstr("&lt;b&gt;</h2>"));
}

TEST(Print, ChecksItsFieldsBeforeItRedirects) {
    EXPECT_EQ(get("title=" + std::string(7000, 'x'), "/print").status, Status::bad_request);
    EXPECT_EQ(get("per-page=3", "/print").status, Status::bad_request);
    EXPECT_THAT(get("count=1&seed=1&puzzle=" + w, "/print").body, Not(HasSubstr("class=\"qr\"")));
}

TEST(Redirects, CarryNothingUnchecked) {
    const std::string padding(7000, '0');
    EXPECT_EQ(get("count=" + padding + "2&title=A&other=" + padding, "/print").header("Location"),
              "/print?count=2&title=A&seed=0");
    EXPECT_EQ(get("stars=" + padding + "2", "/daily").header("Location"), "/daily?date=2026-12-25&stars=2");
}

TEST(Embed, APostedOrderBecomesAGetWhichTheWebServerLimits) {
    const http::Request order{
        .method = "POST", .path = "/embed", .query = "theme=dark", .content_type = form_type, .body = "size=4&seed=7"};
    EXPECT_EQ(web::triage(site, order).response.value().header("Location"), "/embed?theme=dark&size=4&stars=1&seed=7");
}

TEST(PublicAddress, GoesIntoEveryLinkThatLeavesTheSite) {
    web::Site proxied = site;
    const auto page = [&](const std::string& path, const std::string& query) {
        return web::handle(proxied, {.mount = "/inner", .path = path, .query = query, .origin = "http://backend"}).body;
    };
    proxied.public_address = {"https://example.org", ""};
    EXPECT_THAT(page("/", "do=share"), HasSubstr(R"(value="https://example.org/inner/?puzzle=)"));
    proxied.public_address = {"https://example.org", "/games"};
    EXPECT_THAT(page("/", "do=share"), HasSubstr(R"(value="https://example.org/games/?puzzle=)"));
    EXPECT_THAT(page("/embed/build", ""), HasSubstr("src=&quot;https://example.org/games/embed?date=today"));
    EXPECT_THAT(page("/print", "puzzle=" + w), HasSubstr(R"(class="qr" viewBox="-4 -4 )"));
}

TEST(Interruption, ReachesTheSearchesOfEveryRoute) {
    const std::string sparse = "puzzle=" + std::string(256, '.');
    for (const auto& [path, query] :
         std::initializer_list<std::pair<const char*, std::string>>{{"/", sparse + "&mode=free&do=hint"},
                                                                    {"/", sparse + "&mode=free&do=check"},
                                                                    {"/embed", "size=8"},
                                                                    {"/new", "size=8&technique=nishio"},
                                                                    {"/import", sparse},
                                                                    {"/import", sparse + "&step=1"},
                                                                    {"/print", sparse},
                                                                    {"/print", "size=8&stars=5&count=100&seed=1"},
                                                                    {"/api/v1/solve", sparse},
                                                                    {"/api/v1/rate", sparse},
                                                                    {"/api/v1/hint", sparse},
                                                                    {"/api/v1/generate", "size=16"}}) {
        int asked = 0;
        const std::function<bool()> stop_at_once = [&] { return ++asked > 0; };
        web::handle(site, {.path = path, .query = query}, Interruption(stop_at_once));
        EXPECT_THAT(asked, ::testing::AllOf(::testing::Gt(0), ::testing::Le(5))) << path << '?' << query;
    }
}

}  // namespace
}  // namespace sudoku::test
