#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/fastcgi/server.hpp"
#include "sudoku/web/site.hpp"

namespace sudoku::worker {

/// What was found in the usual places. A path is empty if nothing was.
struct FoundFiles {
    std::filesystem::path config{};
    std::filesystem::path board{};
};

struct Settings {
    enum class Task { serve, check, help, version, slow_routes };

    Task task = Task::serve;
    std::optional<fastcgi::Address> listen{};
    unsigned socket_mode = 0660;
    std::optional<int> metrics_port{};  ///< 0 for any free one.
    std::filesystem::path board{};      ///< Empty for the built-in board.
    std::string base_path{};
    fastcgi::ServerOptions server{};
    std::filesystem::path style_sheet{};
    std::filesystem::path daily_file{};
    std::filesystem::path locale_folder{};
    bool offline = true;
    web::Site site{};  ///< Without what `open_site` adds.
    FoundFiles found_files{};
};

/// From flags, then SUDOKU_* variables, then the config file. Throws an error that says where the fault is.
/// A reload passes the files that were found before.
Settings read_settings(const std::vector<std::string>& arguments, const FoundFiles& earlier = {});

std::string usage();

}  // namespace sudoku::worker
