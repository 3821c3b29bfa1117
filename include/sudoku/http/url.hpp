#pragma once

#include <optional>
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

    /// Ends it with `#name`.
    Url& with_fragment(std::string_view name);

    /// Puts a request's `origin` in front, for use outside the site. Any other text is left out.
    Url& at(std::string_view origin);

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

/// True for `http://` or `https://`, a host, perhaps a port, and nothing else.
bool is_origin(std::string_view text);
/// An origin as browsers write it: in lower case, and without the scheme's own port. None for any other text.
std::optional<std::string> normal_origin(std::string_view text);

/// Where the public finds a site.
struct SiteAddress {
    /// None unless the text is an origin, perhaps with a path.
    static std::optional<SiteAddress> parse(std::string_view text);

    std::string origin;
    std::string path;  ///< Decoded, and without a final slash.
};

std::string decode_path(std::string_view encoded);

/// Decodes a text where it stands, and returns its new end. A broken escape stays as it is.
char* decode_in_place(char* begin, const char* end, bool plus_is_space);

}  // namespace sudoku::http
