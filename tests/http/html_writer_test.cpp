#include "sudoku/http/html_writer.hpp"

#include <gtest/gtest.h>

namespace sudoku::html {
namespace {

using namespace std::string_literals;

template <Markup Pattern>
std::string written(const auto&... values) {
    Writer out(1);
    out.put<Pattern>(values...);
    return std::move(out).finish();
}

TEST(Writer, EscapesTextAndAttributes) {
    EXPECT_EQ(written<R"(<a title="{}">{}</a>)">("\"'", "<b>&é"), R"(<a title="&quot;&#39;">&lt;b&gt;&amp;é</a>)");
    EXPECT_EQ(written<"{}{}{}{}">(7, -12, '<', ""), "7-12&lt;");
}

TEST(Writer, ReplacesControlsAndInvalidUtf8) {
    EXPECT_EQ(written<"{}">("a\0\x1B\xC3<\xFF"s), "a\uFFFD\uFFFD\uFFFD&lt;\uFFFD");
    EXPECT_EQ(written<"{}">("\uFFFEa\uFFFF\uFFFC\uFEFF\U0001FFFE"s), "\uFFFDa\uFFFD\uFFFC\uFEFF\U0001FFFE");
}

TEST(Writer, WritesLinksAndFlags) {
    const http::Url url = http::Url("/").with("a", "1").with("b", "\"");
    EXPECT_EQ(written<R"(<a href="{}"{}{}>)">(url, flag<"hidden">(true), flag<"autofocus">(false)),
              R"(<a href="/?a=1&amp;b=%22" hidden>)");
}

Context first_hole(std::string_view markup) {
    return context_at(markup, hole_position(markup, 0));
}

TEST(Writer, RefusesHolesThatEscapingCannotGuard) {
    for (const char* markup : {"<a x={}>", "<{}>", "<a x='{}'>", R"(<a onclick="{}">)", R"(<a style="{}">)",
                               R"(<a href="x{}">)", R"(<a href="{}x">)", "<script>{}</script>", "<style>{}</style>"}) {
        EXPECT_FALSE(fits<std::string>(first_hole(markup))) << markup;
        EXPECT_FALSE(fits<http::Url>(first_hole(markup))) << markup;
    }
    EXPECT_FALSE(fits<std::string>(first_hole(R"(<form action="{}">)")));
    EXPECT_FALSE(fits<Flag>(first_hole("<p>{}</p>")));
    for (const char* markup : {"<a", R"(<a x=">)", "<script>"}) EXPECT_FALSE(ends_between_tags(markup)) << markup;
}

}  // namespace
}  // namespace sudoku::html
