#pragma once

#include <string>
#include <string_view>

#include <fastcgi.h>

#include "framer.hpp"

/// The web server's side of FastCGI.
namespace sudoku::fastcgi::test {

inline std::string record(int type, std::string_view content = {}, int id = 1) {
    const std::size_t padding = (8 - content.size() % 8) % 8;
    std::string bytes;
    for (const std::size_t byte :
         std::initializer_list<std::size_t>{1, static_cast<std::size_t>(type), 0, static_cast<std::size_t>(id),
                                            content.size() / 256, content.size() % 256, padding, 0}) {
        bytes += static_cast<char>(byte);
    }
    return bytes.append(content).append(padding, '\0');
}

inline std::string pair(std::string_view name, std::string_view value) {
    return std::string{static_cast<char>(name.size()), static_cast<char>(value.size())}.append(name).append(value);
}

inline std::string begin(bool keep = true) {
    return record(FCGI_BEGIN_REQUEST, std::string{0, FCGI_RESPONDER, static_cast<char>(keep), 0, 0, 0, 0, 0});
}

inline std::string request(std::string_view body, bool keep = true) {
    std::string bytes = begin(keep) + record(FCGI_PARAMS, pair("REQUEST_METHOD", "POST") + pair("REQUEST_URI", "/x")) +
                        record(FCGI_PARAMS);
    for (std::size_t start = 0; start < body.size(); start += 8000)
        bytes += record(FCGI_STDIN, body.substr(start, 8000));
    return bytes + record(FCGI_STDIN);
}

inline Frame first_frame(std::string_view bytes) {
    Framer framer;
    framer.feed(bytes);
    return framer.next();
}

/// The content of all records of one type.
inline std::string stream(std::string_view bytes, int type = FCGI_STDOUT) {
    std::string content;
    while (bytes.size() >= FCGI_HEADER_LEN) {
        const auto byte = [&](std::size_t index) -> std::size_t { return static_cast<unsigned char>(bytes[index]); };
        const std::size_t length = byte(4) * 256 + byte(5);
        if (bytes[1] == type) content += bytes.substr(FCGI_HEADER_LEN, length);
        bytes = bytes.substr(FCGI_HEADER_LEN + length + byte(6));
    }
    return content;
}

}  // namespace sudoku::fastcgi::test
