#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace sudoku::i18n {

/// The different `{name}`s of a text, in the order in which they first stand there.
class Placeholders {
public:
    static constexpr std::size_t most = 6;

    constexpr explicit Placeholders(std::string_view text) {
        std::size_t start = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            if (text[at] == '{') start = at + 1;
            if (text[at] == '}') add(text.substr(start, at - start));
        }
    }

    constexpr std::size_t size() const { return size_; }
    /// `size()` for a name that is not among them.
    constexpr std::size_t index_of(std::string_view name) const {
        std::size_t index = 0;
        while (index < size_ && names_[index] != name) ++index;
        return index;
    }

private:
    constexpr void add(std::string_view name) {
        if (index_of(name) == size_ && size_ < most) names_[size_++] = name;
    }

    std::array<std::string_view, most> names_{};
    std::size_t size_ = 0;
};

/// Calls `on_text` and `on_name` for the plain parts and the placeholders of a text, in turn.
void for_each_part(std::string_view text, const auto& on_text, const auto& on_name) {
    while (true) {
        const std::size_t open = text.find('{');
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) return on_text(text);
        on_text(text.substr(0, open));
        on_name(text.substr(open + 1, close - open - 1));
        text.remove_prefix(close + 1);
    }
}

/// English text to be translated where it is used. Write `Message("...")`, which is how xgettext finds it.
struct Message {
    consteval Message(const char* english, const char* meaning = "") : text(english), context(meaning) {}

    std::string_view text;
    std::string_view context;
};

/// For English that other languages need to tell from another use of the same words.
consteval Message in_context(const char* context, const char* english) {
    return {english, context};
}

/// Not defined: a call to it stops the compiler at a text with too many or too few placeholders.
void each_placeholder_needs_one_value();

/// A message with exactly `Count` different placeholders.
template <std::size_t Count>
struct Pattern {
    consteval Pattern(const char* english) : Pattern(Message(english)) {}
    consteval Pattern(Message given) : message(given), placeholders(given.text) {
        if (placeholders.size() != Count) each_placeholder_needs_one_value();
    }

    Message message;
    Placeholders placeholders;
};

/// What fills a placeholder: text, a symbol or a whole number.
class Value {
public:
    Value(std::string_view text) : text_(text) {}
    Value(const std::string& text) : text_(text) {}
    Value(const char* text) : text_(text) {}
    Value(char symbol) : own_{symbol}, text_(own_.data(), 1) {}
    Value(std::integral auto number)
        : own_{}, text_(own_.data(), std::to_chars(own_.data(), own_.data() + own_.size(), number).ptr) {}
    Value(const Value&) = delete;
    Value& operator=(const Value&) = delete;

    std::string_view text() const { return text_; }

private:
    std::array<char, 20> own_;
    std::string_view text_;
};

}  // namespace sudoku::i18n
