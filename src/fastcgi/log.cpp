#include "sudoku/fastcgi/log.hpp"

#include <memory>
#include <string>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace sudoku::fastcgi::log {
namespace {

void write_line(spdlog::level::level_enum level, std::string_view message) {
    static spdlog::logger logger = [] {
        spdlog::logger made("sudoku-fcgi", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        made.set_pattern("%Y-%m-%dT%H:%M:%S%z %n[%P] %l: %v");
        return made;
    }();
    std::string line;
    for (const char c : message) {
        const auto byte = static_cast<unsigned char>(c);
        line += byte < ' ' || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
    }
    logger.log(level, spdlog::string_view_t(line));
}

}  // namespace

void info(std::string_view message) {
    write_line(spdlog::level::info, message);
}

void warning(std::string_view message) {
    write_line(spdlog::level::warn, message);
}

void error(std::string_view message) {
    write_line(spdlog::level::err, message);
}

}  // namespace sudoku::fastcgi::log
