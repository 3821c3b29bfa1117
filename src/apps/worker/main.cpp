#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string_view>

#include <cctz/time_zone.h>
#include <sys/random.h>

#include "files.hpp"
#include "settings.hpp"
#include "sudoku/fastcgi/log.hpp"
#include "sudoku/formats/reader.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::worker {
namespace {

/// CGI turns a query without `=` into arguments, which must never be taken for flags.
bool arguments_come_from_visitor() {
    const char* variable = std::getenv("QUERY_STRING");
    const std::string_view query = variable == nullptr ? "" : variable;
    return fastcgi::started_as_cgi() && !query.empty() && query.find('=') == std::string_view::npos;
}

web::Site open_site(const Settings& settings) {
    web::Site site = settings.site;
    site.board = load_board(settings.board);
    if (!settings.style_sheet.empty()) site.style_sheet = formats::to_utf8(read_file(settings.style_sheet));
    cctz::time_zone zone;
    cctz::load_time_zone(site.time_zone, &zone);
    site.today = [zone] {
        const cctz::civil_second now = cctz::convert(std::chrono::system_clock::now(), zone);
        return std::chrono::year(static_cast<int>(now.year())) / now.month() / now.day();
    };
    // From the kernel each time: a generator made here would be the same in every forked worker.
    site.new_seed = [] {
        std::uint64_t seed = 0;
        fastcgi::checked(::getrandom(&seed, sizeof seed, 0), "getrandom");
        return seed;
    };
    return site;
}

void serve(const Settings& settings, const web::Site& site) {
    const fastcgi::Application application{
        .handle = [&](const http::Request& request) { return web::handle(site, request); },
        .base_path = settings.base_path,
        .handle_if_quick = [&](const http::Request& request) { return web::handle_if_quick(site, request); },
        .refuse_as_busy = [&](const http::Request& request) { return web::refuse_as_busy(site, request); }};
    if (fastcgi::started_as_cgi()) return fastcgi::serve_cgi(application);

    const std::optional<fastcgi::Listener> listener =
        settings.listen ? fastcgi::Listener::open(*settings.listen, settings.socket_mode)
                        : fastcgi::Listener::inherited();
    if (!listener)
        throw std::runtime_error(
            "nothing to serve: give --listen, or start this program from a web server; see --help");
    fastcgi::log::info("serving with " + std::to_string(settings.server.workers) + " worker(s)");
    fastcgi::serve(*listener, application, settings.server);
}

void run(const std::vector<std::string>& arguments) {
    const Settings settings = read_settings(arguments);
    switch (settings.task) {
        case Settings::Task::help: std::cout << usage(); break;
        case Settings::Task::version: std::cout << "sudoku-fcgi " SUDOKU_VERSION "\n"; break;
        case Settings::Task::serve: serve(settings, open_site(settings)); break;
        case Settings::Task::check:
            open_site(settings);
            std::cout << "The settings and the board are valid.\n";
            break;
    }
}

}  // namespace
}  // namespace sudoku::worker

int main(int argc, char** argv) {
    using namespace sudoku::worker;
    try {
        run({argv + 1, arguments_come_from_visitor() ? argv + 1 : argv + argc});
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << "sudoku-fcgi: " << failure.what() << '\n';
        return 2;
    }
}
