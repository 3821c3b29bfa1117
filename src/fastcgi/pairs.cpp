#include "pairs.hpp"

namespace sudoku::fastcgi {
namespace {

/// A length takes one byte, or four if the highest bit of the first is set.
std::optional<std::size_t> take_length(std::string_view& bytes) {
    constexpr unsigned char four_bytes_flag = 0x80;
    if (bytes.empty()) return std::nullopt;
    const auto first = static_cast<unsigned char>(bytes.front());
    const std::size_t width = first < four_bytes_flag ? 1 : 4;
    if (bytes.size() < width) return std::nullopt;
    std::size_t length = first % four_bytes_flag;
    for (const char byte : bytes.substr(1, width - 1)) length = length * 256 + static_cast<unsigned char>(byte);
    bytes.remove_prefix(width);
    return length;
}

}  // namespace

std::optional<std::string_view> take_pair(std::string_view& pairs) {
    const std::optional<std::size_t> name_bytes = take_length(pairs);
    const std::optional<std::size_t> value_bytes = take_length(pairs);
    if (!name_bytes || !value_bytes || *name_bytes + *value_bytes > pairs.size()) return std::nullopt;
    const std::string_view name = pairs.substr(0, *name_bytes);
    pairs.remove_prefix(*name_bytes + *value_bytes);
    return name;
}

bool are_whole_pairs(std::string_view pairs) {
    while (!pairs.empty()) {
        if (!take_pair(pairs)) return false;
    }
    return true;
}

}  // namespace sudoku::fastcgi
