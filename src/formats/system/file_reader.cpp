#include "sudoku/formats/system/file_reader.hpp"

namespace sudoku::formats {

FileReader::FileReader() : reader_({.link = parse_link, .xml = parse_xml}) {}

void FileReader::feed(std::string_view bytes, std::vector<Entry>& entries) {
    reader_.feed(decoder_.decode(bytes, false), entries);
}

void FileReader::finish(std::vector<Entry>& entries) {
    reader_.feed(decoder_.decode({}, true), entries);
    reader_.finish(entries);
}

std::vector<Entry> read_file_content(std::string_view bytes) {
    std::vector<Entry> entries;
    FileReader reader;
    reader.feed(bytes, entries);
    reader.finish(entries);
    return entries;
}

}  // namespace sudoku::formats
