#pragma once

#include <string_view>
#include <vector>

#include "sudoku/formats/parsers.hpp"
#include "sudoku/formats/reader.hpp"
#include "sudoku/i18n/system/decoder.hpp"

/// The parts of reading that need libraries which a browser lacks.
namespace sudoku::formats {

/// `Reader` for the bytes of a file: in any encoding that `Decoder` takes, and with every parser.
class FileReader {
public:
    FileReader();

    void feed(std::string_view bytes, std::vector<Entry>& entries);
    void finish(std::vector<Entry>& entries);

private:
    i18n::Decoder decoder_;
    Reader reader_;
};

/// Never empty.
std::vector<Entry> read_file_content(std::string_view bytes);

/// The `Parsers` that it uses.
std::optional<Link> parse_link(std::string_view url);
XmlDocument parse_xml(std::string_view text, std::size_t first_line);

}  // namespace sudoku::formats
