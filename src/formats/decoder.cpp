#include "decoder.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <utf8cpp/utf8.h>

#include "sudoku/core/typed_text.hpp"
#include "sudoku/formats/reader.hpp"

namespace sudoku::formats {

using namespace std::string_view_literals;

std::string_view Decoder::decode(std::string_view bytes, bool last) {
    if (unit_bytes_ == 1) return bytes;
    held_ += bytes;
    if (unit_bytes_ == 0) {
        if (held_.size() < 4 && !last) return {};
        detect();
    }
    if (unit_bytes_ == 1) {
        decoded_ = std::exchange(held_, {});
    } else {
        transcode();
    }
    return decoded_;
}

void Decoder::detect() {
    const auto take_mark = [&](std::string_view mark, std::size_t unit_bytes, bool big_endian) {
        if (!held_.starts_with(mark)) return false;
        held_.erase(0, mark.size());
        unit_bytes_ = unit_bytes;
        big_endian_ = big_endian;
        return true;
    };
    if (take_mark("\xEF\xBB\xBF", 1, false) || take_mark("\xFF\xFE\0\0"sv, 4, false) ||
        take_mark("\xFF\xFE", 2, false) || take_mark("\0\0\xFE\xFF"sv, 4, true) || take_mark("\xFE\xFF", 2, true)) {
        return;
    }
    // Without a mark, the zero bytes of the first ASCII characters tell.
    std::string zeros;
    for (const char byte : std::string_view(held_).substr(0, 4)) zeros += byte == '\0' ? '0' : 'x';
    unit_bytes_ = 1;
    if (zeros == "x0x0" || zeros == "0x0x") unit_bytes_ = 2;
    if (zeros == "x000" || zeros == "000x") unit_bytes_ = 4;
    big_endian_ = zeros.starts_with('0');
}

char32_t Decoder::unit_at(std::size_t position) const {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_bytes_; ++i) {
        unit = unit << 8U | static_cast<unsigned char>(held_[position + (big_endian_ ? i : unit_bytes_ - 1 - i)]);
    }
    return unit;
}

void Decoder::transcode() {
    const auto in_block = [](char32_t unit, char32_t first) { return unit >= first && unit < first + 0x400; };
    constexpr char32_t lead = 0xD800;
    constexpr char32_t trail = 0xDC00;
    decoded_.clear();
    std::size_t position = 0;
    for (; position + unit_bytes_ <= held_.size(); position += unit_bytes_) {
        char32_t code = unit_at(position);
        if (unit_bytes_ == 2 && in_block(code, lead)) {
            if (position + 4 > held_.size()) break;
            if (const char32_t second = unit_at(position + 2); in_block(second, trail)) {
                code = 0x10000 + ((code - lead) << 10U) + (second - trail);
                position += 2;
            }
        }
        if (in_block(code, lead) || in_block(code, trail) || code > 0x10FFFF) code = U'\uFFFD';
        utf8::unchecked::append(code, std::back_inserter(decoded_));
    }
    held_.erase(0, position);
}

std::string fold_line(std::string_view line) {
    if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; })) return std::string(line);
    if (utf8::is_valid(line.begin(), line.end())) return fold_to_ascii(line);
    std::string folded;
    for (const char byte : line) {
        switch (byte) {
            case '\xA0': folded += ' '; break;
            case '\x85': folded += "..."; break;
            case '\x95':
            case '\xB7': folded += '.'; break;
            case '\x96':
            case '\x97': folded += '-'; break;
            default: folded += byte;
        }
    }
    return folded;
}

std::string to_utf8(std::string_view bytes) {
    return std::string(Decoder().decode(bytes, true));
}

}  // namespace sudoku::formats
