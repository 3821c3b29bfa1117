#pragma once

#include "sudoku/service/fields.hpp"
#include "visit.hpp"

namespace sudoku::web {

using service::FieldFault;

/// The fields of a request. A form sends its empty fields too, so those count as absent.
class Fields final : public service::Fields {
public:
    explicit Fields(const Visit& visit) : service::Fields(visit.words), visit_(visit) {}

    std::optional<std::string_view> find(std::string_view name) const override {
        const std::string_view value = visit_.field(name);
        return value.empty() ? std::nullopt : std::optional(value);
    }

private:
    const Visit& visit_;
};

}  // namespace sudoku::web
