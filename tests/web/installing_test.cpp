#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "web/visits.hpp"

namespace sudoku::test {
namespace {

TEST(Installing, TheManifestHasTheOwnersLightColours) {
    struct Case {
        std::string sheet;
        std::string paper = "#f7f4ec";
        std::string accent = "#1a56a8";
    };
    for (const Case& each : std::vector<Case>{
             {""},
             {":root{--paper:#fed}", "#fed"},
             {"@charset 'utf-8'; html, body { --paper : ivory !important; --accent: red; }", "ivory", "red"},
             {":root { --accent: light-dark(rgb(0, 105, 92), #80cbc4); }", "#f7f4ec", "rgb(0, 105, 92)"},
             {":root { --paper: red } :root { --paper: var(--own); --own: light-dark(tan, black) }", "tan"},
             {"/* :root { --paper: red } */ :root.dark { --paper: red } :root { --on-accent: red } /* open"},
             {"@media (prefers-color-scheme: dark) { :root { --paper: black } } :root { --accent: red }", "#f7f4ec",
              "red"},
             {":root { --paper: var(--accent); --accent: var(--paper) }"},
             {":root { --paper: var( } }} {"},
         }) {
        web::Site styled = site;
        styled.offline = true;
        styled.style_sheet = each.sheet;
        const auto manifest = nlohmann::json::parse(web::handle(styled, {.path = "/manifest.webmanifest"}).body);
        EXPECT_EQ(manifest["background_color"], each.paper) << each.sheet;
        EXPECT_EQ(manifest["theme_color"], each.accent) << each.sheet;
    }
}

TEST(Installing, PagesNameTheirVersionAndMovesDoNot) {
    for (const char* path : {"/", "/home", "/embed", "/embed/accent.css", "/sw.js", "/static/0/sudoku.js"})
        EXPECT_EQ(get("", path).header("Sudoku-Version"), site.version) << path;
    EXPECT_EQ(post("puzzle=" + w + "&r1c3=4").header("Sudoku-Version"), "");
}

}  // namespace
}  // namespace sudoku::test
