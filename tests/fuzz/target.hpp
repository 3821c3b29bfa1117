#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

namespace sudoku::fuzz {

/// Each target defines this.
void try_input(std::string_view input);

inline void require(bool holds, std::string_view promise) {
    if (holds) return;
    std::cerr << "Broken promise: " << promise << '\n';
    std::abort();
}

/// Removes and returns the text before the first separator.
inline std::string_view take_part(std::string_view& input, char separator = '\n') {
    const std::string_view part = input.substr(0, input.find(separator));
    input.remove_prefix(std::min(input.size(), part.size() + 1));
    return part;
}

}  // namespace sudoku::fuzz

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's name; one target a program.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sudoku::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
