#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

namespace sudoku::i18n {

/// Turns a stream in UTF-16 or UTF-32, with or without a byte order mark, into UTF-8. Other streams only lose the mark.
class Decoder {
public:
    /// The result is valid until the next call, and as long as `bytes`.
    std::string_view decode(std::string_view bytes, bool last);

private:
    struct CloseConverter {
        void operator()(void* converter) const;
    };

    void choose_converter();
    void convert();

    std::size_t unit_bytes_ = 0;  ///< 0 until the encoding is known.
    std::unique_ptr<void, CloseConverter> converter_;
    std::string held_;
    std::string decoded_;
};

/// A whole file through a `Decoder`.
std::string to_utf8(std::string_view bytes);

}  // namespace sudoku::i18n
