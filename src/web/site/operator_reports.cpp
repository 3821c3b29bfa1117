#include "web/routes.hpp"

namespace sudoku::web {

http::Response health_report(const Visit& /*visit*/) {
    return {http::Status::ok, {{"Content-Type", "text/plain; charset=utf-8"}, {"Cache-Control", "no-store"}}, "ok\n"};
}

}  // namespace sudoku::web
