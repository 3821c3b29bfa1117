#include "sudoku/http/cgi.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "sudoku/http/url.hpp"

namespace sudoku::http {
namespace {

std::optional<std::size_t> parse_length(std::string_view text) {
    std::size_t length = 0;
    const std::errc error = std::from_chars(text.data(), text.data() + text.size(), length).ec;
    if (error == std::errc::result_out_of_range) return SIZE_MAX;
    if (error != std::errc()) return std::nullopt;
    return length;
}

bool names_this_program(std::string_view file) {
    return file.ends_with(".cgi") || file.ends_with(".fcgi") || file.ends_with("/sudoku-fcgi");
}

std::string_view find_mount(const CgiVariables& variables, std::string_view base_path) {
    if (!variables.base_path.empty()) return variables.base_path;
    if (!base_path.empty()) return base_path;
    const bool split = !variables.path_info.empty() && variables.path_info != variables.script_name;
    const bool is_script = names_this_program(variables.script_name) || (variables.script_filename.starts_with('/') &&
                                                                         names_this_program(variables.script_filename));
    return split || is_script ? variables.script_name : std::string_view();
}

/// The host comes from the visitor, so it is kept only if it can be nothing but a host.
std::string origin_of(const CgiVariables& variables) {
    std::string origin = std::string(variables.scheme == "https" ? "https://" : "http://").append(variables.host);
    if (!is_origin(origin)) origin.clear();
    return origin;
}

/// The whole decoded path of the request.
std::string full_path(const CgiVariables& variables) {
    if (!variables.request_uri.starts_with('/')) return std::string(variables.script_name) += variables.path_info;
    return decode_path(variables.request_uri.substr(0, variables.request_uri.find('?')));
}

}  // namespace

CgiVariables::CgiVariables(const char* const* environment) {
    for (; *environment != nullptr; ++environment) {
        const std::string_view variable = *environment;
        const auto take = [&](std::string_view prefix, std::string_view& into) {
            if (variable.starts_with(prefix)) into = variable.substr(prefix.size());
        };
        std::string_view length;
        take("REQUEST_METHOD=", request_method);
        take("REQUEST_URI=", request_uri);
        take("QUERY_STRING=", query_string);
        take("SCRIPT_NAME=", script_name);
        take("SCRIPT_FILENAME=", script_filename);
        take("PATH_INFO=", path_info);
        take("CONTENT_TYPE=", content_type);
        take("CONTENT_LENGTH=", length);
        take("REQUEST_SCHEME=", scheme);
        take("HTTP_HOST=", host);
        take("HTTP_ORIGIN=", caller);
        take("SUDOKU_BASE_PATH=", base_path);
        if (!length.empty()) content_length = parse_length(length);
    }
}

Request make_request(const CgiVariables& variables, std::string body, std::string_view base_path) {
    std::string_view mount = find_mount(variables, base_path);
    while (mount.ends_with('/')) mount.remove_suffix(1);

    Request request;
    request.method = variables.request_method;
    request.mount = mount;
    request.query = variables.query_string;
    request.content_type = variables.content_type;
    request.body = std::move(body);
    request.caller = variables.caller;
    request.origin = origin_of(variables);

    const std::string path = full_path(variables);
    if (path == mount) {
        request.path = "/";
    } else if (path.starts_with(mount) && path[mount.size()] == '/') {
        request.path = path.substr(mount.size());
    } else {
        request.path.clear();
    }

    const std::size_t announced = variables.content_length.value_or(0);
    if (announced > max_body_bytes || request.body.size() > max_body_bytes) request.excess = Request::Excess::body;
    if (request.query.size() > max_query_bytes) request.excess = Request::Excess::head;
    request.truncated = request.body.size() < announced;
    return request;
}

std::string format_head(const Response& response) {
    std::string head;
    head.reserve(512);
    const auto add = [&](std::string_view name, std::string_view value) {
        // A line break in a value would start a header of the sender's choosing.
        value = value.substr(0, std::min(value.find('\r'), value.find('\n')));
        head.append(name).append(": ").append(value).append("\r\n");
    };
    if (response.status != Status::ok) {
        add("Status", (std::to_string(static_cast<int>(response.status)) + ' ').append(reason_phrase(response.status)));
    }
    for (const Header& header : response.headers) add(header.name, header.value);
    // Without it, HTTP/1.0 clients such as ab lose keep-alive.
    add("Content-Length", std::to_string(response.body.size()));
    return head += "\r\n";
}

std::string_view body_for(const Request& request, const Response& response) {
    return request.method == "HEAD" ? std::string_view() : response.body;
}

}  // namespace sudoku::http
