#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::cli {

/// The worst of a run is its exit status.
enum class Exit { success = 0, not_unique = 1, unusable = 2 };

struct Flag {
    const char* name;
    const char* value_name;  ///< Null for a switch.
    const char* help;
};

/// A command's flags and files. Each accessor throws an error that names a wrong value's flag.
struct Arguments {
    std::map<std::string, std::string, std::less<>> flags;
    std::vector<std::string> files;

    bool has(std::string_view name) const { return flags.contains(name); }
    std::optional<std::string> text(std::string_view name) const;
    std::optional<std::uint64_t> number(std::string_view name, std::uint64_t lowest, std::uint64_t highest) const;
    /// The index of the value among `choices`.
    std::optional<std::size_t> choice(std::string_view name, std::span<const std::string_view> choices) const;
    int threads() const;
};

inline constexpr Flag threads_flag{"threads", "N", "threads to work with (one a core)"};

struct Command {
    std::string_view name;
    std::string_view operands;  ///< Empty if it takes no files.
    std::string_view summary;
    std::string_view details;  ///< With examples.
    std::vector<Flag> flags;
    Exit (*run)(const Arguments&);
};

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);
std::string help_text(const Command& command);

Command solve_command();
Command count_command();
Command convert_command();
Command rate_command();
Command explain_command();
Command generate_command();
Command print_command();
Command play_command();

}  // namespace sudoku::cli
