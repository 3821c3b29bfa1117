#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace sudoku::generate {

/// SplitMix64. The standard library's distributions and shuffle differ between implementations; these never change,
/// since seeds and daily puzzles rest on them.
class Random {
public:
    /// Each stream of a seed is independent of the others.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(scramble(scramble(seed) + stream)) {}

    std::uint64_t next() { return scramble(state_ += 0x9E37'79B9'7F4A'7C15U); }
    int below(int bound) { return static_cast<int>((next() >> 32U) * static_cast<std::uint64_t>(bound) >> 32U); }

    void shuffle(auto&& items) {
        for (auto left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    static std::uint64_t scramble(std::uint64_t bits) {
        bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
        bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
        return bits ^ bits >> 31U;
    }

    std::uint64_t state_;
};

}  // namespace sudoku::generate
