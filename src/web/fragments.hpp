#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "sudoku/http/html_writer.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::web {

/// Variants of one piece of markup, by a small number.
class FragmentShelf {
public:
    /// What `write` makes, which is called only the first time.
    const html::Fragment& get(std::size_t variant, std::invocable<html::Writer&> auto write) {
        if (kept_.size() <= variant) kept_.resize(variant + 1);
        if (!kept_[variant]) kept_[variant] = std::make_unique<html::Fragment>(html::fragment(write));
        return *kept_[variant];
    }

private:
    std::vector<std::unique_ptr<html::Fragment>> kept_;
};

/// The markup of one sum's remark, for the last few lists of digit sets. A move changes the lists of only a few sums.
class RemarkShelf {
public:
    const html::Fragment& get(const std::vector<DigitSet>& sets, std::invocable<html::Writer&> auto write) {
        for (const Kept& each : kept_) {
            if (each.sets == sets) return each.markup;
        }
        if (kept_.size() == most_kept) kept_.clear();
        kept_.push_back({sets, html::fragment(write)});
        return kept_.back().markup;
    }

private:
    static constexpr std::size_t most_kept = 16;
    struct Kept {
        std::vector<DigitSet> sets;
        html::Fragment markup;
    };
    std::vector<Kept> kept_;
};

/// The markup that is the same in every game under one set of rules, in one language.
struct GameShelves {
    FragmentShelf column_heads{};
    FragmentShelf markings{};
    FragmentShelf cells{};
    FragmentShelf tools{};
    std::vector<RemarkShelf> remarks{};  ///< By sum.
};

/// The markup that is the same on every page of one site, mount point and language. Each thread has its own.
class Fragments {
public:
    /// Valid until this thread asks for another.
    static Fragments& of(const Site& site, std::string_view mount, const Catalog& words, bool language_in_links);

    explicit Fragments(std::uint64_t language) : language_(language) {}

    FragmentShelf& mastheads() { return mastheads_; }
    /// A cell's notes, in a grid of this size.
    FragmentShelf& keypads(int size) { return keypads_[size]; }
    /// Variants have rules without number, so only those last played are kept. Valid until this thread asks for others.
    GameShelves& game(const Ruleset& rules);

private:
    std::uint64_t language_;
    FragmentShelf mastheads_;
    std::array<FragmentShelf, max_size + 1> keypads_;
    std::array<GameShelves, max_size + 1> classic_games_;  ///< By size.
};

}  // namespace sudoku::web
