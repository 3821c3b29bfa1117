#pragma once

#include <array>
#include <cstddef>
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

/// The markup that is the same on every page of one site, mount point and language. Each thread has its own.
class Fragments {
public:
    enum class Part { masthead, column_heads, cell, marks, panel, count };

    /// Valid until this thread asks for another.
    static Fragments& of(const Site& site, std::string_view mount, const Catalog& words, bool language_in_links);

    /// `size` is that of the grid, for the parts that depend on it.
    FragmentShelf& shelf(Part part, int size = 0) { return shelves_[static_cast<std::size_t>(part)][size]; }

private:
    std::array<std::array<FragmentShelf, max_size + 1>, static_cast<std::size_t>(Part::count)> shelves_;
};

}  // namespace sudoku::web
