#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::i18n {

/// Which of a language's forms goes with a count.
class PluralRule {
public:
    /// English: one form for 1, and another for the rest.
    PluralRule() = default;
    /// From gettext's header, such as `nplurals=2; plural=(n != 1);`. None if that is malformed.
    static std::optional<PluralRule> parse(std::string_view header);

    /// What it was parsed from; empty for English.
    const std::string& header() const { return header_; }
    std::size_t form_count() const { return form_count_; }
    std::size_t form_of(std::size_t count) const;

private:
    std::string header_;
    std::size_t form_count_ = 2;
    std::vector<std::uint8_t> forms_;  ///< For small counts; empty for English.
};

}  // namespace sudoku::i18n
