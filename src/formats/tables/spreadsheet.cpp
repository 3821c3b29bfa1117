#include "spreadsheet.hpp"

#include "formats/scan.hpp"

namespace sudoku::formats {
namespace {

/// The parts of `1.25E+01`.
struct Decimal {
    std::string_view whole;
    std::string_view fraction;
    std::size_t exponent = 0;
};

std::optional<Decimal> parse_decimal(std::string_view word) {
    const auto take_digits = [&] {
        const std::string_view digits = word.substr(0, word.size() - without_leading(word, "0123456789").size());
        word.remove_prefix(digits.size());
        return digits;
    };
    Decimal decimal{.whole = take_digits(), .fraction = {}};
    if (decimal.whole.empty() || word.empty()) return std::nullopt;
    if (word.starts_with('.')) {
        word.remove_prefix(1);
        decimal.fraction = take_digits();
    }
    if (word.empty()) return decimal;
    const std::optional<int> exponent = starts_in_any_case(word, "E+") ? number_of(word.substr(2)) : std::nullopt;
    if (!exponent) return std::nullopt;
    decimal.exponent = static_cast<std::size_t>(*exponent);
    return decimal;
}

}  // namespace

bool is_spreadsheet_error(std::string_view field) {
    if (!field.starts_with('#')) return false;
    if (is_one_of(field, {"#N/A", "#NV", "#N/D", "#N/B"})) return true;
    const std::string_view name = without_trailing(field.substr(1), "!?");
    const bool has_one_final_mark = name.size() + 2 == field.size();
    return name.size() > 1 && has_one_final_mark && has_only(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
}

bool is_rounded_number(std::string_view field) {
    constexpr std::size_t digits_kept_by_spreadsheets = 15;
    const std::optional<Decimal> decimal = parse_decimal(field);
    return decimal && decimal->exponent >= digits_kept_by_spreadsheets;
}

std::optional<std::string> digits_of_long_number(std::string_view field) {
    if (const std::optional<Decimal> decimal = parse_decimal(field)) {
        if (decimal->exponent == 0 && decimal->fraction == "0") return std::string(decimal->whole);
        if (decimal->exponent != decimal->fraction.size() || decimal->exponent == 0) return std::nullopt;
        return std::string(decimal->whole).append(decimal->fraction);
    }
    // Dots between the thousands.
    constexpr std::size_t group_length = 3;
    if (field.size() % (group_length + 1) != group_length) return std::nullopt;
    std::string digits;
    for (const std::string_view group : split_fields(field, ".")) {
        if (group.size() != group_length || !is_number(group)) return std::nullopt;
        digits += group;
    }
    return digits;
}

std::optional<int> whole_decimal(std::string_view word) {
    constexpr std::size_t most_digits = 2;
    const std::optional<Decimal> decimal = parse_decimal(word);
    if (!decimal || decimal->whole.size() + decimal->exponent > most_digits) return std::nullopt;
    const std::string_view fraction = without_trailing(decimal->fraction, "0");
    if (fraction.size() > decimal->exponent) return std::nullopt;
    std::string digits = std::string(decimal->whole).append(fraction);
    digits.resize(decimal->whole.size() + decimal->exponent, '0');
    return number_of(digits);
}

bool is_null_word(std::string_view word) {
    return word.size() > 1 && is_one_of(word, {"None", "null", "nil", "NaN", "NA", "N/A", "-1"});
}

std::string_view unquoted(std::string_view field) {
    field = trim(field);
    if (field.starts_with("=\"")) field.remove_prefix(1);
    return trim(without_trailing(without_leading(field, "\"'|"), "\"'|"));
}

}  // namespace sudoku::formats
