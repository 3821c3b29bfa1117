#include "compression.hpp"

#include <algorithm>
#include <cstdint>
#include <memory>

#include <isa-l/igzip_lib.h>

#include "sudoku/core/typed_text.hpp"

namespace sudoku::fastcgi {
namespace {

/// Below this, the wrapper and the code table take more than is saved.
constexpr std::size_t least_bytes_to_compress = 512;

bool is_text(std::string_view content_type) {
    const std::string_view type = content_type.substr(0, content_type.find(';'));
    return type.starts_with("text/") || type.ends_with("json") || type.ends_with("xml");
}

bool is_worth_compressing(const http::Response& response) {
    return response.body.size() >= least_bytes_to_compress && is_text(response.header("Content-Type")) &&
           !response.header("Cache-Control").ends_with("immutable");
}

bool prefers_gzip(const http::Request& request) {
    for (const std::string_view item : http::accepted_items(request.accept_encoding)) {
        const std::string coding = lower_case(item);
        if (coding == "gzip" || coding == "identity") return coding == "gzip";
    }
    return false;
}

void vary_by_encoding(http::Response& response) {
    const auto vary = std::ranges::find(response.headers, "Vary", &http::Header::name);
    if (vary == response.headers.end()) {
        response.headers.push_back({"Vary", "Accept-Encoding"});
    } else {
        vary->value.insert(0, "Accept-Encoding, ");
    }
}

/// False, with the text as it was, if it would grow.
bool gzip_in_place(std::string& text) {
    const auto packed = std::make_unique_for_overwrite<char[]>(text.size());  // NOLINT(modernize-avoid-c-arrays)
    isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.gzip_flag = IGZIP_GZIP;
    stream.next_in = reinterpret_cast<std::uint8_t*>(text.data());
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.get());
    stream.avail_in = stream.avail_out = static_cast<std::uint32_t>(text.size());
    if (isal_deflate_stateless(&stream) != COMP_OK) return false;
    text.assign(packed.get(), stream.total_out);
    return true;
}

}  // namespace

void compress(http::Response& response, const http::Request& request) {
    if (!is_worth_compressing(response)) return;
    vary_by_encoding(response);
    if (prefers_gzip(request) && gzip_in_place(response.body)) response.headers.push_back({"Content-Encoding", "gzip"});
}

}  // namespace sudoku::fastcgi
