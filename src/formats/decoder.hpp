#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sudoku::formats {

/// Turns a stream in UTF-8, UTF-16 or UTF-32, with or without a byte order mark, into UTF-8.
class Decoder {
public:
    /// The result is valid until the next call, and as long as `bytes`.
    std::string_view decode(std::string_view bytes, bool last);

private:
    void detect();
    void transcode();
    char32_t unit_at(std::size_t position) const;

    std::size_t unit_bytes_ = 0;  ///< 0 until known.
    bool big_endian_ = false;
    std::string held_;
    std::string decoded_;
};

/// ASCII for the typographic characters in a line, whether it is UTF-8 or Windows-1252.
std::string fold_line(std::string_view line);

}  // namespace sudoku::formats
