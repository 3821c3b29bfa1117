#include <algorithm>
#include <cctype>

#include <uriparser/Uri.h>

#include "sudoku/formats/system/file_reader.hpp"

namespace sudoku::formats {
namespace {

/// Browsers show links with characters that RFC 3986, and so uriparser, wants percent-encoded.
std::string strictly_encoded(std::string_view url) {
    constexpr std::string_view forbidden = "\"<>[\\]^`{|}";
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto is_hex_at = [&](std::size_t i) {
        return i < url.size() && std::isxdigit(static_cast<unsigned char>(url[i])) != 0;
    };
    const std::size_t fragment = url.find('#');
    std::string encoded;
    for (std::size_t i = 0; i < url.size(); ++i) {
        const auto byte = static_cast<unsigned char>(url[i]);
        const bool printable = byte > ' ' && byte <= '~';
        const bool lone_percent = byte == '%' && !(is_hex_at(i + 1) && is_hex_at(i + 2));
        const bool second_hash = byte == '#' && i != fragment;
        if (printable && !lone_percent && !second_hash && forbidden.find(url[i]) == std::string_view::npos) {
            encoded += url[i];
        } else {
            encoded += {'%', hex[byte / hex.size()], hex[byte % hex.size()]};
        }
    }
    return encoded;
}

std::string unescaped(const char* first, const char* end) {
    std::string text(first, end);
    text.resize(static_cast<std::size_t>(uriUnescapeInPlaceA(text.data()) - text.data()));
    return text;
}

std::string unescaped(const UriTextRangeA& range) {
    return range.first == nullptr ? std::string() : unescaped(range.first, range.afterLast);
}

std::vector<Link::Parameter> parameters_of(const UriTextRangeA& query) {
    std::vector<Link::Parameter> parameters;
    if (query.first == nullptr) return parameters;
    // A link copied from HTML has `&amp;`.
    std::string text(query.first, query.afterLast);
    std::ranges::replace(text, ';', '&');
    UriQueryListA* list = nullptr;
    const int status =
        uriDissectQueryMallocExA(&list, nullptr, text.data(), text.data() + text.size(), URI_FALSE, URI_BR_DONT_TOUCH);
    if (status != URI_SUCCESS) return parameters;
    for (const UriQueryListA* item = list; item != nullptr; item = item->next) {
        if (item->value != nullptr) parameters.push_back({item->key, item->value});
    }
    uriFreeQueryListA(list);
    return parameters;
}

}  // namespace

std::optional<Link> parse_link(std::string_view url) {
    // uriparser recurses for each character, so its stack grows with the link. Web servers allow no more than this.
    constexpr std::size_t longest_link = 8192;
    const std::string encoded = strictly_encoded(url.substr(0, longest_link));
    UriUriA uri;
    if (uriParseSingleUriExA(&uri, encoded.data(), encoded.data() + encoded.size(), nullptr) != URI_SUCCESS)
        return std::nullopt;
    Link link{.host = unescaped(uri.hostText), .query = parameters_of(uri.query), .fragment = unescaped(uri.fragment)};
    for (const UriPathSegmentA* segment = uri.pathHead; segment != nullptr; segment = segment->next) {
        if (segment->text.first != segment->text.afterLast) link.path.push_back(unescaped(segment->text));
    }
    uriFreeUriMembersA(&uri);
    return link;
}

}  // namespace sudoku::formats
