#include "sudoku/i18n/language.hpp"

#include <gmock/gmock.h>

namespace sudoku::i18n {
namespace {

std::string nearest_tag(std::initializer_list<const char*> offered, std::string_view wanted) {
    std::vector<Language> languages;
    for (const char* tag : offered) languages.push_back({.tag = tag});
    const Language* found = find_language(languages, wanted);
    return found == nullptr ? "none" : found->tag;
}

TEST(LanguageTag, FindsChineseByTheScriptOfItsRegion) {
    for (const char* wanted : {"zh-TW", "zh-hk", "zh_MO", "zh-Hant-CN"}) {
        EXPECT_EQ(nearest_tag({"zh", "zh-Hans", "zh-Hant"}, wanted), "zh-Hant") << wanted;
        EXPECT_EQ(nearest_tag({"zh-Hans", "zh-TW"}, wanted), "zh-TW") << wanted;
        EXPECT_EQ(nearest_tag({"en", "zh-Hans"}, wanted), "zh-Hans") << wanted;
    }
    for (const char* wanted : {"zh", "zh-CN", "zh-SG", "zh-Hans-HK"})
        EXPECT_EQ(nearest_tag({"zh-Hant", "zh-Hans"}, wanted), "zh-Hans") << wanted;
    EXPECT_EQ(nearest_tag({"zh-TW", "zh-HK"}, "zh-Hant-HK"), "zh-HK");
}

TEST(LanguageTag, FindsTheLongestStartOfItself) {
    EXPECT_EQ(nearest_tag({"pt-PT", "pt"}, "pt-BR"), "pt");
    EXPECT_EQ(nearest_tag({"pt", "pt-PT"}, "PT_pt"), "pt-PT");
    EXPECT_EQ(nearest_tag({"sr", "sr-Latn"}, "sr-Latn-RS"), "sr-Latn");
    EXPECT_EQ(nearest_tag({"sr-Latn", "sr"}, "sr-RS"), "sr");
    EXPECT_EQ(nearest_tag({"de"}, "de-"), "de");
    EXPECT_EQ(nearest_tag({"de"}, "den"), "none");
}

TEST(LanguageTag, IsMadeFromTheNameOfALocale) {
    EXPECT_EQ(tag_of_locale("sr@latin"), "sr-Latn");
    EXPECT_EQ(tag_of_locale("sr_RS.UTF-8@latin"), "sr-Latn-RS");
    EXPECT_EQ(tag_of_locale("ca_ES@valencia"), "ca-ES-valencia");
    EXPECT_EQ(tag_of_locale("de_DE@euro"), "de-DE");
    for (const char* name : {"", "@latin", "de@<", "d e"}) EXPECT_EQ(tag_of_locale(name), "") << name;
}

}  // namespace
}  // namespace sudoku::i18n
