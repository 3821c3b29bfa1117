#include "sudoku/fastcgi/log.hpp"

#include <cstdlib>
#include <memory>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <sys/stat.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>
#include <utf8cpp/utf8.h>

namespace sudoku::fastcgi::log {
namespace {

// The journal breaks a very long line in two, and a pipe keeps only a write of up to 4 KiB in one piece.
constexpr std::size_t longest_message = 2000;

/// False for what ends a line, steers a terminal or reorders text, and for the backslash that marks an escape.
bool is_harmless(char32_t c) {
    const bool control = c < ' ' || (c >= 0x7F && c <= 0x9F);
    const bool layout = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !control && !layout && c != '\\';
}

bool writes_to_journal() {
    const char* const stream = std::getenv("JOURNAL_STREAM");
    struct stat file {};
    return stream != nullptr && ::fstat(STDERR_FILENO, &file) == 0 &&
           stream == fmt::format("{}:{}", file.st_dev, file.st_ino);
}

void write_line(spdlog::level::level_enum level, std::string_view journal_priority, std::string_view message) {
    static const bool journal = writes_to_journal();
    static spdlog::logger logger = [] {
        spdlog::logger made("sudoku-fcgi", std::make_shared<spdlog::sinks::stderr_sink_mt>());
        // The journal adds the time and the process itself.
        made.set_pattern(journal ? "%v" : "%Y-%m-%dT%H:%M:%S%z %n[%P] %l: %v");
        return made;
    }();
    logger.log(level, "{}{}", journal ? journal_priority : "", one_line(message));
}

}  // namespace

std::string one_line(std::string_view message) {
    std::string line;
    const auto* next = message.begin();
    while (next != message.end() && line.size() < longest_message) {
        const auto* const start = next;
        const bool valid =
            utf8::find_invalid(start, start + std::min<std::ptrdiff_t>(4, message.end() - start)) != start;
        if (valid && is_harmless(utf8::next(next, message.end()))) {
            line.append(start, next);
        } else {
            line += fmt::format("\\x{:02x}", static_cast<unsigned char>(*start));
            next = start + 1;
        }
    }
    return next == message.end() ? line : line + "...";
}

void info(std::string_view message) {
    write_line(spdlog::level::info, SD_INFO, message);
}

void warning(std::string_view message) {
    write_line(spdlog::level::warn, SD_WARNING, message);
}

void error(std::string_view message) {
    write_line(spdlog::level::err, SD_ERR, message);
}

}  // namespace sudoku::fastcgi::log
