#pragma once

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json.hpp>

namespace sudoku::web {

/// Appends JSON to one string. A view is written while a key is down, which leaves no time for a tree of values.
class JsonText {
public:
    /// Starts a member of an object. Its value comes next.
    JsonText& key(std::string_view name) {
        string(name).text_ += ':';
        needs_comma_ = false;
        return *this;
    }

    /// The text must be valid UTF-8.
    JsonText& string(std::string_view text) {
        const auto needs_escape = [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; };
        if (std::ranges::any_of(text, needs_escape)) return any_bytes(text);
        begin_value("\"");
        text_.append(text) += '"';
        return *this;
    }
    /// A string, in which U+FFFD stands for whatever is not UTF-8.
    JsonText& any_bytes(std::string_view bytes) {
        using Value = nlohmann::ordered_json;
        constexpr int no_indent = -1;
        return begin_value(Value(bytes).dump(no_indent, ' ', false, Value::error_handler_t::replace));
    }
    JsonText& number(int value) { return begin_value(std::to_string(value)); }
    JsonText& boolean(bool value) { return begin_value(value ? "true" : "false"); }
    JsonText& null() { return begin_value("null"); }

    void object(std::invocable auto write_members) { enclose("{", write_members, '}'); }
    /// Calls `write_item` for each of the items.
    void array(const auto& items, auto write_item) {
        const auto write_all = [&] {
            for (const auto& item : items) write_item(item);
        };
        enclose("[", write_all, ']');
    }

    std::string finish() && { return std::move(text_); }

private:
    JsonText& begin_value(std::string_view start) {
        if (std::exchange(needs_comma_, true)) text_ += ',';
        text_ += start;
        return *this;
    }

    void enclose(std::string_view opening, auto write_content, char closing) {
        begin_value(opening);
        needs_comma_ = false;
        write_content();
        text_ += closing;
        needs_comma_ = true;
    }

    std::string text_;
    bool needs_comma_ = false;
};

}  // namespace sudoku::web
