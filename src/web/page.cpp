#include "page.hpp"

#include <optional>
#include <utility>

#include "assets.hpp"
#include "sudoku/text/site.hpp"

namespace sudoku::web {
namespace {

constexpr std::size_t usual_page_bytes = 6144;
constexpr const char* content_policy =
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'";

/// The links to the style, the icon, the script and the front page, which change only with the mount point.
const html::Fragment& masthead(const Visit& visit) {
    thread_local std::optional<std::pair<std::string, html::Fragment>> latest;
    if (latest && latest->first == visit.request.mount) return latest->second;
    const auto write = [&](html::Writer& out) {
        out.put<R"(<link rel="stylesheet" href="{}"><link rel="icon" href="{}"><script type="module" src="{}"></script>
</head><body><header><h1><a href="{}">{}</a></h1>)">(
            visit.url(asset("sudoku.css").route), visit.url(asset("icon.svg").route),
            visit.url(asset("sudoku.js").route), visit.url("/"), text::label::site);
    };
    return latest.emplace(visit.request.mount, html::fragment(write)).second;
}

}  // namespace

html::Writer begin_page(const Visit& visit, std::string_view title, std::string_view tagline) {
    html::Writer out(usual_page_bytes);
    out.put<R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>{}{}{}</title>
)">(title, title.empty() ? "" : " – ", text::label::site);
    out.put(masthead(visit));
    out.put<"<p>{}</p></header>\n<main>">(tagline);
    return out;
}

http::Response end_page(html::Writer out, http::Status status) {
    out.put<"</main></body></html>\n">();
    return {status,
            {{"Content-Type", "text/html; charset=utf-8"},
             // With no-store, Back on a posted page would ask to send the form again.
             {"Cache-Control", "private, no-cache"},
             {"Content-Security-Policy", content_policy},
             {"X-Content-Type-Options", "nosniff"}},
            std::move(out).finish()};
}

}  // namespace sudoku::web
