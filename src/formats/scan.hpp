#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Small string tools that the readers share. ASCII only, whatever the locale.
namespace sudoku::formats {

inline constexpr std::size_t nowhere = std::string_view::npos;

constexpr bool is_numeral(char c) {
    return c >= '0' && c <= '9';
}

constexpr char to_upper(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

constexpr bool is_letter(char c) {
    return to_upper(c) >= 'A' && to_upper(c) <= 'Z';
}

/// A blank other than `0`, which some alphabets use as a value.
constexpr bool is_blank_mark(char c) {
    return c == '.' || c == '-' || c == '*' || c == '_' || c == 'x' || c == 'X';
}

constexpr bool is_numeral_or_blank(char c) {
    return is_numeral(c) || is_blank_mark(c);
}

constexpr bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != nowhere;
}

constexpr bool has_only(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == nowhere;
}

inline std::string upper_case(std::string_view text) {
    std::string upper(text);
    std::ranges::transform(upper, upper.begin(), to_upper);
    return upper;
}

/// The pieces between separators, empty ones included.
inline std::vector<std::string_view> split_fields(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> fields;
    for (std::size_t end = 0; end != nowhere; text.remove_prefix(end == nowhere ? 0 : end + 1)) {
        end = text.find_first_of(separators);
        fields.push_back(text.substr(0, end));
    }
    return fields;
}

inline std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words = split_fields(text, separators);
    std::erase(words, std::string_view());
    return words;
}

}  // namespace sudoku::formats
