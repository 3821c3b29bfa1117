#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <boost/program_options/options_description.hpp>

namespace sudoku::worker {

/// One setting's text, and where it came from.
struct GivenValue {
    std::string text;
    std::string origin;              ///< For messages: a flag, a variable, or a file and line.
    std::filesystem::path folder{};  ///< What a relative path is relative to.
};
using GivenSettings = std::map<std::string, GivenValue>;

/// Lines of `NAME = VALUE`. Throws an error with the file and the line.
GivenSettings read_config_file(const std::filesystem::path& file,
                               const boost::program_options::options_description& known);

}  // namespace sudoku::worker
