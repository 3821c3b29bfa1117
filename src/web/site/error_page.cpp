#include "error_page.hpp"

#include <utility>

#include "page.hpp"
#include "web/api/api.hpp"

namespace sudoku::web {

http::Response error_page(const Visit& visit, http::Status status, const i18n::Outcome& outcome, const Offer& offer) {
    html::Writer out = begin_page(visit, outcome.headline);
    out.put<R"(<article><h2>{}</h2><p id="status">{}</p><p><a class="button primary" href="{}">{}</a></p></article>)">(
        outcome.headline, outcome.detail, offer.url, offer.label);
    return end_page(visit, std::move(out), status);
}

http::Response error_page(const Visit& visit, http::Status status, const i18n::Outcome& outcome) {
    return error_page(visit, status, outcome,
                      {visit.url(visit.embedded() ? "/embed" : "/"), std::string(visit.words("Back to the game"))});
}

http::Response refuse(const Visit& visit, const Refusal& refusal) {
    const std::string_view detail = visit.words(refusal.detail);
    if (is_api(visit.request)) return api_problem(visit, refusal.status, detail);
    return error_page(visit, refusal.status, {visit.words(refusal.headline), detail});
}

http::Response refuse(const Visit& visit, const FieldFault& fault) {
    if (is_api(visit.request)) return api_problem(visit, http::Status::bad_request, fault.cause, fault.field);
    return error_page(visit, http::Status::bad_request, {visit.words("That cannot be done"), fault.cause});
}

}  // namespace sudoku::web
