#include "sudoku/i18n/system/decoder.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include <iconv.h>

namespace sudoku::i18n {
namespace {

using namespace std::string_view_literals;

struct Encoding {
    const char* name;
    std::size_t unit_bytes;
    std::string_view mark;   ///< The byte order mark.
    std::string_view ascii;  ///< Where the zero bytes are in a text that starts with ASCII; `x` is any other byte.
};

// iconv has to be told the encoding, and ICU's detector takes short Windows-1252 files for UTF-16. UTF-32 comes before
// UTF-16, whose mark begins its own.
constexpr auto encodings = std::to_array<Encoding>({
    {"UTF-32LE", 4, "\xFF\xFE\0\0"sv, "x\0\0\0"sv},
    {"UTF-32BE", 4, "\0\0\xFE\xFF"sv, "\0\0\0x"sv},
    {"UTF-16LE", 2, "\xFF\xFE", "x\0x\0"sv},
    {"UTF-16BE", 2, "\xFE\xFF", "\0x\0x"sv},
});
constexpr std::size_t bytes_for_detection = 4;
constexpr std::string_view utf8_byte_order_mark = "\uFEFF";
constexpr std::string_view replacement_character = "\uFFFD";

const Encoding* wide_encoding_of(std::string_view start) {
    const auto both_zero_or_neither = [](char a, char b) { return (a == '\0') == (b == '\0'); };
    for (const Encoding& encoding : encodings) {
        if (start.starts_with(encoding.mark)) return &encoding;
    }
    for (const Encoding& encoding : encodings) {
        if (std::ranges::equal(start, encoding.ascii, both_zero_or_neither)) return &encoding;
    }
    return nullptr;
}

}  // namespace

void Decoder::CloseConverter::operator()(void* converter) const {
    ::iconv_close(converter);
}

std::string_view Decoder::decode(std::string_view bytes, bool last) {
    if (unit_bytes_ == 1) return bytes;
    held_ += bytes;
    if (unit_bytes_ == 0) {
        if (held_.size() < bytes_for_detection && !last) return {};
        choose_converter();
    }
    if (converter_) {
        convert();
    } else {
        decoded_ = std::exchange(held_, {});
    }
    return decoded_;
}

void Decoder::choose_converter() {
    const Encoding* const wide = wide_encoding_of(std::string_view(held_).substr(0, bytes_for_detection));
    const std::string_view mark = wide != nullptr ? wide->mark : utf8_byte_order_mark;
    if (held_.starts_with(mark)) held_.erase(0, mark.size());
    unit_bytes_ = wide != nullptr ? wide->unit_bytes : 1;
    if (wide == nullptr) return;

    iconv_t converter = ::iconv_open("UTF-8", wide->name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw std::system_error(errno, std::generic_category(), wide->name);
    converter_.reset(converter);
}

void Decoder::convert() {
    // Two bytes of UTF-16 give at most three of UTF-8, so twice the size is enough.
    decoded_.resize(2 * held_.size());
    char* in = held_.data();
    char* out = decoded_.data();
    std::size_t in_left = held_.size();
    std::size_t out_left = decoded_.size();
    while (::iconv(converter_.get(), &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
        out = std::ranges::copy(replacement_character, out).out;
        out_left -= replacement_character.size();
        in += unit_bytes_;
        in_left -= unit_bytes_;
    }
    decoded_.resize(decoded_.size() - out_left);
    // What is left is the start of a character.
    held_.erase(0, held_.size() - in_left);
}

std::string to_utf8(std::string_view bytes) {
    return std::string(Decoder().decode(bytes, true));
}

}  // namespace sudoku::i18n
