#include "sudoku/text/site.hpp"

#include <fmt/core.h>

#include "sudoku/text/board.hpp"

namespace sudoku::text {

std::string rules(const Shape& shape) {
    return fmt::format(
        "Fill every empty cell with a digit from {}, so that no digit stands twice in a row, a column or an outlined "
        "{}×{} subgrid.",
        digit_range(shape.size()), shape.box_rows(), shape.box_columns());
}

std::string_view classic_rules() {
    return "Play one digit at a time. A digit that breaks a rule is refused; one that fits may still lead to a dead "
           "end, and Undo takes it back.";
}

Outcome describe(Refusal refusal) {
    switch (refusal) {
        case Refusal::not_found: return {"Page not found", "There is no page at this address."};
        case Refusal::wrong_method: return {"Method not allowed", "This page does not answer that kind of request."};
        case Refusal::body_too_large: return {"Request too large", "A request may carry at most 64 KiB."};
        case Refusal::link_too_long: return {"Link too long", "A link may carry at most 32 KiB."};
        case Refusal::not_a_form: return {"Unsupported format", "Send the form as application/x-www-form-urlencoded."};
        case Refusal::body_cut_short:
            return {"Request cut short", "Only part of the form arrived. Go back and try again."};
    }
    return {};
}

Outcome damaged_link(std::string_view cause) {
    return {"This link is damaged", std::string(cause)};
}

std::string faulty_puzzle(std::string_view clause) {
    return fmt::format("Its puzzle cannot be played: {}.", clause);
}

std::string unknown_value(std::string_view field, std::string_view value) {
    return fmt::format("The field {} cannot be {}.", quoted(field), quoted(value.substr(0, 40)));
}

std::string no_such_cell(std::string_view name) {
    return fmt::format("This board has no cell {}.", quoted(name.substr(0, 40)));
}

std::string filled_twice(std::string_view name) {
    return fmt::format("The cell {} is given two different values.", quoted(name.substr(0, 40)));
}

std::string continue_after(std::size_t move_count) {
    return move_count == 0 ? "Start this puzzle" : fmt::format("Continue after move {}", move_count);
}

}  // namespace sudoku::text
