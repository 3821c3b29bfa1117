#pragma once

#include <functional>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "sudoku/game/game.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/rules/kind.hpp"
#include "visit.hpp"

namespace sudoku::web {

/// Why a field cannot be used.
struct FieldFault {
    std::string field;
    std::string cause;
};

/// Reads the fields of a request. One that is empty counts as absent. So does a wrong one, and the first of those is
/// kept: read them all, then look at `fault()` before doing any work.
class Fields {
public:
    explicit Fields(const Visit& visit) : visit_(visit) {}

    const std::optional<FieldFault>& fault() const { return fault_; }

    std::optional<int> number(std::string_view name, int lowest, int highest);
    /// The row whose id is the field's value.
    template <class Rows, class IdOf = std::identity>
    std::optional<std::ranges::range_value_t<Rows>> choice(std::string_view name, Rows&& rows, IdOf id_of = {}) {
        const std::string_view value = visit_.field(name);
        if (value.empty()) return std::nullopt;
        std::vector<std::string> ids;
        for (const auto& row : rows) {
            if (std::invoke(id_of, row) == value) return row;
        }
        for (const auto& row : rows) ids.emplace_back(std::invoke(id_of, row));
        reject_value(name, visit_.words.list(ids, i18n::Joint::any));
        return std::nullopt;
    }
    /// Puzzle text, with any diagonals or windows that the field `variant` adds. Its clues may clash.
    std::optional<Grid> grid(std::string_view name);
    std::optional<game::Mode> mode(std::string_view name = "mode");

    /// Each of these reads the field of its name.
    std::optional<int> size();
    std::optional<int> stars();
    std::optional<std::uint64_t> seed();
    std::optional<Date> date();
    rules::Kind variant();
    /// Its clues must keep the rules.
    std::optional<Grid> puzzle();
    /// It must be there.
    std::optional<Cell> cell(const Layout& layout);
    /// For a field that holds the name of a cell among other things.
    std::optional<Cell> cell_named(std::string_view name, std::string_view cell_name, const Layout& layout);

    void require(std::string_view name);
    /// `clause` follows "The field … cannot be used: ".
    void reject(std::string_view name, std::string_view clause);
    /// `expected` follows "The field … cannot be …: expected ".
    void reject_value(std::string_view name, std::string_view expected);
    void reject_cell(std::string_view name, std::string_view cell_name);
    void keep(FieldFault fault);

private:
    template <class Number>
    std::optional<Number> number_between(std::string_view name, Number lowest, Number highest);

    const Visit& visit_;
    std::optional<FieldFault> fault_;
};

}  // namespace sudoku::web
