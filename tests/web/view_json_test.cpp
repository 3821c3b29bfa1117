#include <regex>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sudoku/core/notation.hpp"
#include "visits.hpp"

namespace sudoku::test {
namespace {

using ViewJson = nlohmann::ordered_json;

ViewJson view_for(const std::string& form) {
    return ViewJson::parse(post(form + "&view=json").body);
}

TEST(ViewAsJson, HoldsTheBoardAndTheState) {
    const http::Response reply = post("view=json&stars=2&r1c2=4");
    EXPECT_EQ(reply.header("Content-Type"), "application/json");
    const ViewJson view = ViewJson::parse(reply.body);
    EXPECT_EQ(view["view"], 1);
    EXPECT_EQ(view["state"].dump(), R"({"puzzle":"2...1.4.3..4..23","moves":"1AAT","stars":"2"})");
    EXPECT_EQ(view["board"]["symbols"], "1234");
    EXPECT_EQ(view["board"]["regions"], "aabbaabbccddccdd");
    EXPECT_EQ(view["board"]["groups"][4].dump(), "[0,4,8,12]");
    EXPECT_EQ(view["cells"][1].dump(), R"({"digit":"4","fixed":true,"label":"4, entry, row 1, column 2"})");
    EXPECT_EQ(view["cells"][2].dump(), R"({"label":"Entry, row 1, column 3"})");
    EXPECT_EQ(view["remaining"].dump(), "[3,2,2,1]");
    EXPECT_EQ(view["cursor"], 2);
    EXPECT_EQ(view["status"]["detail"], "Played 4 in row 1, column 2. 8 cells left.");
}

TEST(ViewAsJson, KeepsWhateverWasTypedAsText) {
    const ViewJson view = view_for("r1c2=%22%5C%0A%FF%3C");
    EXPECT_EQ(view["cells"][1]["typed"], "\"\\\n\uFFFD<");
    EXPECT_EQ(view["title"], "Illegal Move. – Sudoku");
    EXPECT_EQ(view["status"]["illegal"], true);
}

TEST(ViewAsJson, IsInThePageOfALinkButNotOfAMove) {
    const std::string form = "mode=free&r1c2=%22%3C";
    std::string in_page = between(get(form).body, R"(<div id="view" hidden data-json=")", "\"");
    for (const auto& [entity, character] : {std::pair{"&quot;", "\""}, {"&lt;", "<"}, {"&#39;", "'"}})
        in_page = std::regex_replace(in_page, std::regex(entity), character);
    ViewJson expected = view_for(form);
    expected.erase("parts");
    for (ViewJson& cell : expected["cells"]) cell.erase("label");
    EXPECT_EQ(ViewJson::parse(in_page), expected);
    EXPECT_THAT(post(form).body, ::testing::Not(::testing::HasSubstr("data-json")));
}

TEST(ViewAsJson, NamesTheDamage) {
    const http::Response reply = post("view=json&moves=1AA");
    EXPECT_EQ(reply.status, http::Status::bad_request);
    EXPECT_EQ(reply.body, R"({"view":1,"error":"This link is damaged. The move list is cut short in move 1."})");
}

void expect_same_cell(const ViewJson& cell, const std::string& markup) {
    const auto has = [&](const std::string& text) { return markup.find(text) != std::string::npos; };
    const std::string classes = markup.starts_with("<td class=\"") ? between(markup, "\"", "\"") : "";
    EXPECT_EQ(cell["label"], between(markup, "aria-label=\"", "\""));
    EXPECT_EQ(cell.contains("red"), classes.starts_with("clash")) << markup;
    EXPECT_EQ(cell.contains("ringed"), classes.find("rival") != std::string::npos) << markup;
    EXPECT_EQ(cell.contains("fixed"), !has(" name=")) << markup;
    EXPECT_EQ(cell.contains("invalid"), has("aria-invalid")) << markup;
    EXPECT_EQ(cell.contains("notes"), has("class=notes")) << markup;
    EXPECT_EQ(cell.contains("corner"), has("class=\"corner\"")) << markup;
    EXPECT_EQ(cell.contains("markColours"), has("<b class")) << markup;
}

std::string random_request(std::mt19937& random, const ViewJson& view) {
    const int size = static_cast<int>(view["remaining"].size());
    const auto pick = [&](const std::vector<std::string>& items) { return items[random() % items.size()]; };
    const std::string cell = cell_name(Ruleset::of_size(size)->layout(), below(random, size * size));
    const std::string digit = std::to_string(below(random, size) + 1);
    const std::string mode = "switch=" + pick({"classic", "free", "free", "lists"});
    const std::string entry = cell + "=" + digit;
    if (!view["state"].contains("mode")) return pick({entry, entry, "do=undo", mode});
    const std::string mark = "do=mark&colour=2&cells=" + cell + "&digit=" + digit + "&tool=";
    return pick({entry, mark + "note", mark + "corner", mark + "colour", "do=hint", "do=hint", "do=undo", mode,
                 "do=" + pick({"candidates", "share", "check", "rewind"})});
}

TEST(ViewAsJson, AgreesWithThePageThroughRandomGames) {
    std::mt19937 random(23);
    const Grid killer = grid(small).under(*rules_of({.size = 4, .cages = {{{1, 2}, 7}}}));
    for (const std::string& puzzle : {small, w, to_text(killer)}) {
        ViewJson view = view_for("mode=free&puzzle=" + puzzle);
        for (int turn = 0; turn < 80 && !HasFailure(); ++turn) {
            std::string form = random_request(random, view);
            for (const auto& [name, value] : view["state"].items()) form += "&" + name + "=" + value.get<std::string>();
            SCOPED_TRACE(form);
            const http::Response page = post(form);
            view = view_for(form);
            EXPECT_EQ(view["state"]["moves"], moves_of(page));
            EXPECT_EQ(view["title"], between(page.body, "<title>", "<"));
            for (const std::string part : view["parts"]) EXPECT_THAT(page.body, ::testing::HasSubstr(">" + part + "<"));
            const std::vector<std::string> cells = cells_of(page);
            ASSERT_EQ(view["cells"].size(), cells.size());
            for (std::size_t cell = 0; cell < cells.size(); ++cell) expect_same_cell(view["cells"][cell], cells[cell]);
        }
    }
}

TEST(KeptMarkup, OfOneVariantNeverShowsInAnother) {
    // More puzzles than are kept, twice over.
    for (int visit = 0; visit < 100; ++visit) {
        const int sum = 3 + visit % 5;
        const Cell second = 1 + visit / 5 % 10;
        const Grid killer(*rules_of({.size = 4, .cages = {{{0, second}, sum}}}));
        const std::string cage = "r1c1 and " + cell_name(killer.layout(), second) + " with sum " + std::to_string(sum);
        EXPECT_THAT(cells_of(post("puzzle=" + to_text(killer))).at(0), ::testing::HasSubstr(cage));
    }
}

}  // namespace
}  // namespace sudoku::test
