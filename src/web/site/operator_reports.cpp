#include <utility>

#include "error_page.hpp"
#include "web/routes.hpp"

namespace sudoku::web {
namespace {

http::Response report(const char* content_type, std::string text) {
    return {http::Status::ok, {{"Content-Type", content_type}, {"Cache-Control", "no-store"}}, std::move(text)};
}

}  // namespace

http::Response health_report(const Visit& /*visit*/) {
    return report("text/plain; charset=utf-8", "ok\n");
}

http::Response metrics_report(const Visit& visit) {
    if (!visit.site.metrics) return refuse(visit, not_found);
    return report("text/plain; version=0.0.4; charset=utf-8", visit.site.metrics());
}

}  // namespace sudoku::web
