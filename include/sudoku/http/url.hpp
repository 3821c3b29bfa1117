#pragma once

#include <string>
#include <string_view>

namespace sudoku::http {

/// A link within this site. Every part is percent-encoded on the way in, so it cannot name a scheme or a host.
class Url {
public:
    /// From a decoded path.
    explicit Url(std::string_view path);

    /// Adds a query field, unless its value is empty.
    Url& with(std::string_view name, std::string_view value);

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

std::string decode_path(std::string_view encoded);

}  // namespace sudoku::http
