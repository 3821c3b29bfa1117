#include "sudoku/i18n/names.hpp"

#include <gmock/gmock.h>

#include "sudoku/i18n/phrases.hpp"

namespace sudoku::i18n {
namespace {

TEST(Names, OfDigitsUseLetters) {
    EXPECT_EQ(digit_list(Catalog::english(), {1, 12}, Joint::any), "1 or C");
}

TEST(Phrases, QuoteAUsersTextHarmlessly) {
    const Catalog& words = Catalog::english();
    EXPECT_EQ(in_quotes(words, "a\x1B{b}"), R"("a\x1B{b}")");
    EXPECT_EQ(start_in_quotes(words, std::string(1000, 'x')).size(), 42U);
    EXPECT_EQ(long_date(words, std::chrono::year(2026) / 12 / 5), "5 December 2026");
    EXPECT_EQ(stars_phrase(words, 1), "1 star (easy)");
}

}  // namespace
}  // namespace sudoku::i18n
