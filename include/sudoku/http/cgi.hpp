#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/http/message.hpp"

namespace sudoku::http {

/// The CGI variables that the site reads. Web servers disagree on most of them; docs/deploying.md says how the
/// mount point is found.
struct CgiVariables {
    /// From a null-terminated list of `NAME=value`, which must outlive the result.
    explicit CgiVariables(const char* const* environment);

    std::string_view request_method;
    std::string_view request_uri;
    std::string_view query_string;
    std::string_view script_name;
    std::string_view script_filename;
    std::string_view path_info;
    std::string_view content_type;
    std::optional<std::size_t> content_length;
    std::string_view scheme;
    std::string_view host;
    std::string_view server_name;
    std::string_view server_port;
    std::string_view caller;
    std::string_view accept_encoding;
    std::string_view accept_language;
    std::string_view if_none_match;
    std::string_view redirect_status;  ///< The error of its own that the web server wants a page for.
    std::string_view base_path;        ///< SUDOKU_BASE_PATH
    std::string_view patience;         ///< SUDOKU_PATIENCE_MS
};

/// `base_path` is the configured mount point, or empty to work it out from the variables.
Request make_request(const CgiVariables& variables, std::string body, std::string_view base_path);

/// The header block of a CGI reply, with its closing empty line.
std::string format_head(const Response& response);
/// What follows it: nothing for a HEAD request.
std::string_view body_for(const Request& request, const Response& response);

}  // namespace sudoku::http
