#include "json_value.hpp"

#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/scan.hpp"
#include "formats/tables/spreadsheet.hpp"

namespace sudoku::formats {
namespace {

/// Counts the lines that the parser has read, since it does not tell.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char& operator*() const { return *position; }
    CountingIterator& operator++() {
        // The parser reads one character past a number, so a line starts only with the character after the break.
        if (after_break) ++*line;
        after_break = *position++ == '\n';
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return position == other.position; }

    const char* position = nullptr;
    std::size_t* line = nullptr;
    bool after_break = false;
};

class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    explicit TreeBuilder(const std::size_t& line) : line_(line), open_(1) {}

    bool null() override { return add(Kind::null, {}); }
    bool boolean(bool value) override { return add(Kind::boolean, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(Kind::number, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(Kind::number, std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(Kind::number, text); }
    bool string(string_t& text) override { return add(Kind::string, text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        name_ = name;
        return true;
    }
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

    JsonValue take_root() {
        while (open_.size() > 1) close();
        std::vector<JsonValue>& roots = open_.front().children;
        return roots.empty() ? JsonValue() : std::move(roots.front());
    }

private:
    using Kind = JsonValue::Kind;

    bool add(Kind kind, std::string text) {
        open_.back().children.push_back({kind, line_, std::exchange(name_, {}), std::move(text)});
        return true;
    }

    bool open(Kind kind) {
        // Deeper than any puzzle lies, and shallow enough for the recursion that walks the tree.
        constexpr std::size_t deepest = 32;
        open_.push_back({kind, line_, std::exchange(name_, {})});
        return open_.size() <= deepest;
    }

    bool close() {
        JsonValue value = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(value));
        return true;
    }

    const std::size_t& line_;
    std::vector<JsonValue> open_;  ///< The first only holds the root.
    std::string name_;
};

}  // namespace

std::optional<int> JsonValue::number() const {
    return is_number(text) ? number_of(text) : whole_decimal(text);
}

const JsonValue* JsonValue::member(std::initializer_list<std::string_view> names) const {
    if (kind != Kind::object) return nullptr;
    const auto found =
        std::ranges::find_if(children, [&](const JsonValue& child) { return is_one_of(child.name, names); });
    return found == children.end() ? nullptr : &*found;
}

JsonDocument parse_json(std::string_view text, std::size_t first_line) {
    std::size_t line = first_line;
    TreeBuilder builder(line);
    const CountingIterator begin{text.data(), &line};
    const CountingIterator end{text.data() + text.size(), &line};
    const bool whole = nlohmann::json::sax_parse(begin, end, &builder, nlohmann::json::input_format_t::json,
                                                 /*strict=*/true, /*ignore_comments=*/true);
    return {builder.take_root(), whole ? std::nullopt : std::optional(line)};
}

}  // namespace sudoku::formats
