#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sudoku::http {

/// The decoded fields of a query string and a URL-encoded body. They live as long as the form.
class Form {
public:
    struct Field {
        std::string_view name;
        std::string_view value;
    };

    explicit Form(std::string_view query, std::string_view body = {});
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    /// The query's fields, then the body's.
    std::span<const Field> fields() const { return fields_; }
    /// The last value given under a name, so that a body overrides its query.
    std::optional<std::string_view> find(std::string_view name) const;

private:
    std::vector<char> text_;
    std::vector<Field> fields_;
};

}  // namespace sudoku::http
