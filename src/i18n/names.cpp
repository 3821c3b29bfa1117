#include "sudoku/i18n/names.hpp"

#include "sudoku/core/notation.hpp"

namespace sudoku::i18n {

std::string cell_place(const Catalog& words, const Layout& layout, Cell cell) {
    return words("row {row}, column {column}", layout.row(cell) + 1, layout.column(cell) + 1);
}

std::string digit_range(const Catalog& words, int size) {
    return size <= 9 ? words("1 to {highest}", size) : words("1 to 9 or A to {highest}", symbol_of(size));
}

std::string size_name(int size) {
    return std::to_string(size) + "×" + std::to_string(size);
}

std::string_view describe(const Catalog& words, NoCanonicalForm reason) {
    return reason == NoCanonicalForm::variant
               ? words("only a classic puzzle has a canonical form")
               : words("this large grid is too full or too empty to find its canonical form");
}

std::string cell_list(const Catalog& words, const Layout& layout, const CellSet& cells, Joint joint) {
    return listed(words, cells, [&](Cell cell) { return cell_name(layout, cell); }, joint);
}

std::string digit_list(const Catalog& words, DigitSet digits, Joint joint) {
    return listed(words, digits, [](Digit digit) { return std::string(1, symbol_of(digit)); }, joint);
}

std::string sums_list(const Catalog& words, const std::vector<DigitSet>& sets) {
    const auto as_sum = [](DigitSet set) {
        std::string sum;
        for (const Digit digit : set) sum.append(sum.empty() ? "" : "+") += symbol_of(digit);
        return sum;
    };
    return listed(words, sets, as_sum, Joint::any);
}

}  // namespace sudoku::i18n
