#include "sudoku/i18n/phrases.hpp"

#include <array>
#include <utility>

#include <utf8cpp/utf8/unchecked.h>

#include "sudoku/core/printable.hpp"

namespace sudoku::i18n {

std::string in_quotes(const Catalog& words, std::string_view text) {
    return words("\"{quotation}\"", printable(text));
}

std::string start_in_quotes(const Catalog& words, std::string_view text) {
    constexpr std::size_t enough_bytes = 40;
    return in_quotes(words, text.substr(0, enough_bytes));
}

std::string capitalized(std::string text) {
    // In Latin-1, Greek and Cyrillic, a capital stands this far before its small letter.
    constexpr char32_t to_capital = 32;
    constexpr std::array<std::pair<char32_t, char32_t>, 4> small_letters = {
        {{U'a', U'z'}, {U'à', U'þ'}, {U'α', U'ω'}, {U'а', U'я'}}};
    if (text.empty()) return text;
    const char32_t first = utf8::unchecked::peek_next(text.begin());
    for (const auto& [lowest, highest] : small_letters) {
        if (first >= lowest && first <= highest) utf8::unchecked::append(first - to_capital, text.begin());
    }
    return text;
}

std::string as_sentence(const Catalog& words, std::string clause) {
    return words(in_context("a clause as a sentence", "{clause}."), capitalized(std::move(clause)));
}

std::string located(std::string_view file, std::size_t line, std::string_view message) {
    std::string place(file);
    if (line > 0) place += ':' + std::to_string(line);
    return place.append(": ").append(message);
}

std::string long_date(const Catalog& words, Date date) {
    constexpr std::array months = {
        in_context("in a date", "January"), in_context("in a date", "February"), in_context("in a date", "March"),
        in_context("in a date", "April"),   in_context("in a date", "May"),      in_context("in a date", "June"),
        in_context("in a date", "July"),    in_context("in a date", "August"),   in_context("in a date", "September"),
        in_context("in a date", "October"), in_context("in a date", "November"), in_context("in a date", "December")};
    const std::string_view month = words(months[static_cast<unsigned>(date.month()) - 1]);
    return words("{day} {month} {year}", static_cast<unsigned>(date.day()), month, static_cast<int>(date.year()));
}

std::string_view level_name(const Catalog& words, int stars) {
    constexpr std::array names = {Message("easy"), Message("standard"), Message("hard"), Message("expert"),
                                  Message("extreme")};
    return words(names[stars - 1]);
}

std::string starred_level(const Catalog& words, int stars) {
    std::string symbols;
    for (int star = 0; star < stars; ++star) symbols += "★";
    return words("{stars} {level}", symbols, level_name(words, stars));
}

std::string stars_phrase(const Catalog& words, int stars) {
    return words.plural("{count} star ({level})", "{count} stars ({level})", stars, level_name(words, stars));
}

}  // namespace sudoku::i18n
