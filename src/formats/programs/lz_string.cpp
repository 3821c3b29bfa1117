// The format is LZW. Code 0 brings a new character of 8 bits and code 1 one of 16; code 2 ends the text. Each further
// code is a phrase seen before, and codes widen as the phrases grow in number.
#include "lz_string.hpp"

#include <bit>
#include <vector>

#include "formats/scan.hpp"
#include "sudoku/core/meter.hpp"

namespace sudoku::formats {
namespace {

class PackedBits {
public:
    explicit PackedBits(std::string_view text) : text_(text) {}

    /// A number's lowest bit comes first, and a symbol's highest.
    std::optional<std::size_t> take(int count) {
        std::size_t number = 0;
        for (int bit = 0; bit < count; ++bit) {
            if (bits_left_ == 0 && !take_symbol()) return std::nullopt;
            number |= (symbol_ >> --bits_left_ & 1U) << bit;
        }
        return number;
    }

private:
    bool take_symbol() {
        constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        constexpr int symbol_bits = 6;
        if (text_.empty()) return false;
        const bool plus = starts_in_any_case(text_, "%2B");
        const bool slash = starts_in_any_case(text_, "%2F");
        char symbol = text_.front();
        if (plus) symbol = '+';
        // The form for URLs has a dash for the slash.
        if (slash || symbol == '-') symbol = '/';
        text_.remove_prefix(plus || slash ? 3 : 1);
        symbol_ = base64.find(symbol);
        bits_left_ = symbol_bits;
        return symbol_ != nowhere;
    }

    std::string_view text_;
    std::size_t symbol_ = 0;
    int bits_left_ = 0;
};

/// A part of the text so far. Its last character may be the first one still to be written.
struct Phrase {
    std::size_t start = 0;
    std::size_t length = 0;
};

}  // namespace

std::optional<std::string> unpack_lz_string(std::string_view packed) {
    constexpr std::size_t longest_text = std::size_t{128} << 10U;
    constexpr std::size_t end_code = 2;
    constexpr std::size_t last_ascii = 0x7F;
    constexpr Ticks price_of_byte = 150;  // Most of it is for parsing the text afterwards.
    PackedBits bits(packed);
    std::vector<Phrase> phrases(end_code + 1);
    std::string text;
    for (std::optional<Phrase> last; text.size() <= longest_text;) {
        const std::optional<std::size_t> code = bits.take(static_cast<int>(std::bit_width(phrases.size())));
        if (!code) break;
        if (*code == end_code) return text;
        const std::size_t start = text.size();
        if (*code < end_code) {
            const std::optional<std::size_t> character = bits.take(*code == 0 ? 8 : 16);
            if (!character) break;
            text += *character > last_ascii ? '?' : static_cast<char>(*character);
            phrases.push_back({start, 1});
        }
        if (last) phrases.push_back({last->start, last->length + 1});
        if (*code >= phrases.size()) break;
        for (std::size_t i = 0; i < phrases[*code].length; ++i) text += text[phrases[*code].start + i];
        last = {start, text.size() - start};
        Meter::pay(static_cast<Ticks>(last->length) * price_of_byte);
    }
    return std::nullopt;
}

}  // namespace sudoku::formats
