#pragma once

#include <cstdint>

#include "sudoku/core/interruption.hpp"

namespace sudoku::logic {

/// The work that the finders may still do, in links.
class Work {
public:
    explicit Work(std::int64_t allowed, Interruption interruption = {})
        : left_(allowed), next_check_(allowed), interruption_(interruption) {}

    bool spent() const { return left_ < 0; }
    std::int64_t left() const { return left_; }
    void give_up() { left_ = -1; }
    void spend(std::int64_t links) {
        left_ -= links;
        if (left_ > next_check_) return;
        next_check_ = left_ - links_between_checks;
        if (interruption_.requested()) left_ = -1;
    }

private:
    static constexpr std::int64_t links_between_checks = 20'000;

    std::int64_t left_;
    std::int64_t next_check_;
    Interruption interruption_;
};

}  // namespace sudoku::logic
