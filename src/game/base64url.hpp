#pragma once

#include <array>
#include <string_view>

/// The symbols of move lists, each of which holds six bits.
namespace sudoku::game::base64url {

inline constexpr std::string_view symbols = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
inline constexpr int symbol_bits = 6;
inline constexpr int radix = 64;

inline constexpr auto values = [] {
    std::array<int, 256> table{};
    table.fill(-1);
    for (int value = 0; value < radix; ++value) table[static_cast<unsigned char>(symbols[value])] = value;
    return table;
}();

/// Negative for a character that is no symbol.
constexpr int value_of(char symbol) {
    return values[static_cast<unsigned char>(symbol)];
}

}  // namespace sudoku::game::base64url
