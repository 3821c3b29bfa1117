#include "sudoku/core/sums.hpp"

#include <algorithm>
#include <vector>

namespace sudoku {
namespace {

constexpr int highest_sum = sum_of(DigitSet::first(max_variant_size));

/// The sets of one grid size, in runs of equal count and sum.
class SumTable {
public:
    explicit SumTable(int size) {
        for (unsigned bits = 0; bits < 1U << static_cast<unsigned>(size); ++bits) {
            sets_.push_back(DigitSet::from_bits(bits));
            ++starts_[run_of(sets_.back()) + 1];
        }
        for (std::size_t run = 1; run < starts_.size(); ++run) starts_[run] += starts_[run - 1];
        std::ranges::sort(sets_, [](DigitSet left, DigitSet right) {
            if (run_of(left) != run_of(right)) return run_of(left) < run_of(right);
            return left != right && (left - right).front() < (right - left).front();
        });
    }

    std::span<const DigitSet> sets(int count, int sum) const {
        const int run = run_of(count, sum);
        return {sets_.data() + starts_[run], sets_.data() + starts_[run + 1]};
    }

private:
    static constexpr int run_of(int count, int sum) { return count * (highest_sum + 1) + sum; }
    static constexpr int run_of(DigitSet digits) { return run_of(digits.size(), sum_of(digits)); }

    std::vector<DigitSet> sets_;
    std::array<std::uint16_t, (max_variant_size + 1) * (highest_sum + 1) + 1> starts_{};
};

}  // namespace

std::span<const DigitSet> sets_with_sum(int size, int count, int sum) {
    static const std::vector<SumTable> tables = [] {
        std::vector<SumTable> all;
        all.reserve(max_variant_size + 1);
        for (int each = 0; each <= max_variant_size; ++each) all.emplace_back(each);
        return all;
    }();
    if (size > max_variant_size || count < 0 || count > size || sum < 0 || sum > highest_sum) return {};
    return tables[size].sets(count, sum);
}

}  // namespace sudoku
