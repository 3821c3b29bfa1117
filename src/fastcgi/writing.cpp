#include "writing.hpp"

#include <cstddef>
#include <initializer_list>
#include <map>

#include <fastcgi.h>

#include "pairs.hpp"

namespace sudoku::fastcgi {
namespace {

constexpr std::size_t room_for_headers = 64;

char low_byte(auto value) {
    return static_cast<char>(value);
}

void append_record(std::string& out, int type, int request_id, std::string_view content) {
    out.append({FCGI_VERSION_1, low_byte(type), low_byte(request_id / 256), low_byte(request_id),
                low_byte(content.size() / 256), low_byte(content.size()), 0, 0});
    out += content;
}

void append_stream(std::string& out, int type, int request_id, std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        for (std::size_t start = 0; start < part.size(); start += FCGI_MAX_LENGTH)
            append_record(out, type, request_id, part.substr(start, FCGI_MAX_LENGTH));
    }
    append_record(out, type, request_id, {});
}

std::string one_record(int type, int request_id, std::string_view content) {
    std::string record;
    append_record(record, type, request_id, content);
    return record;
}

}  // namespace

std::string plain_request(int request_id, std::string_view begin, std::string_view params, std::string_view body) {
    std::string out;
    out.reserve(room_for_headers + begin.size() + params.size() + body.size());
    append_record(out, FCGI_BEGIN_REQUEST, request_id, begin);
    append_stream(out, FCGI_PARAMS, request_id, {params});
    append_stream(out, FCGI_STDIN, request_id, {body});
    return out;
}

std::string plain_reply(int request_id, std::string_view head, std::string_view body) {
    std::string out;
    out.reserve(room_for_headers + head.size() + body.size());
    append_stream(out, FCGI_STDOUT, request_id, {head, body});
    return out += end_record(request_id);
}

std::string end_record(int request_id) {
    return one_record(FCGI_END_REQUEST, request_id, std::string(sizeof(FCGI_EndRequestBody), '\0'));
}

std::string unknown_role_record(int request_id) {
    std::string body(sizeof(FCGI_EndRequestBody), '\0');
    body[offsetof(FCGI_EndRequestBody, protocolStatus)] = FCGI_UNKNOWN_ROLE;
    return one_record(FCGI_END_REQUEST, request_id, body);
}

std::string answer_management(int type, std::string_view content) {
    if (type != FCGI_GET_VALUES) {
        std::string body(sizeof(FCGI_UnknownTypeBody), '\0');
        body.front() = low_byte(type);
        return one_record(FCGI_UNKNOWN_TYPE, FCGI_NULL_REQUEST_ID, body);
    }
    std::map<std::string_view, std::string_view> unanswered = {
        {FCGI_MAX_CONNS, "4096"}, {FCGI_MAX_REQS, "4096"}, {FCGI_MPXS_CONNS, "0"}};
    std::string pairs;
    while (const std::optional<std::string_view> name = take_pair(content)) {
        const auto known = unanswered.extract(*name);
        if (!known) continue;
        const std::string_view value = known.mapped();
        pairs.append({low_byte(name->size()), low_byte(value.size())}).append(*name).append(value);
    }
    return one_record(FCGI_GET_VALUES_RESULT, FCGI_NULL_REQUEST_ID, pairs);
}

}  // namespace sudoku::fastcgi
