#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::formats {

/// Unlike nlohmann's own tree, this keeps the order of members and the line of each value.
struct JsonValue {
    enum class Kind { null, boolean, number, string, array, object };
    Kind kind = Kind::null;
    std::size_t line = 0;
    std::string name{};  ///< Of a member.
    std::string text{};  ///< Of a boolean, a number or a string.
    std::vector<JsonValue> children{};

    bool is_scalar() const { return kind != Kind::array && kind != Kind::object; }
    bool is_flag() const { return kind == Kind::boolean || kind == Kind::number; }
    /// False for null, false, 0, and what is empty.
    bool is_set() const { return !children.empty() || (!text.empty() && text != "false" && text != "0"); }
    /// Also for `"5"` and `5.0`.
    std::optional<int> number() const;
    /// The first member with one of the names, in any case; null if there is none.
    const JsonValue* member(std::initializer_list<std::string_view> names) const;
};

struct JsonDocument {
    JsonValue root{};  ///< All that came before any fault.
    std::optional<std::size_t> faulty_line{};
};

/// Comments are allowed.
JsonDocument parse_json(std::string_view text, std::size_t first_line);

}  // namespace sudoku::formats
