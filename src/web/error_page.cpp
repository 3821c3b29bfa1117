#include "error_page.hpp"

#include <utility>

#include "api_support.hpp"
#include "page.hpp"
#include "sudoku/text/labels.hpp"

namespace sudoku::web {

http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome, const Offer& offer) {
    html::Writer out = begin_page(visit, outcome.headline);
    out.put<R"(<article><h2>{}</h2><p id="status">{}</p><p><a class="button primary" href="{}">{}</a></p></article>)">(
        outcome.headline, outcome.detail, offer.url, offer.label);
    return end_page(visit, std::move(out), status);
}

http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome) {
    return error_page(visit, status, outcome,
                      {visit.url(visit.embedded() ? "/embed" : "/"), std::string(text::label::back_to_game)});
}

http::Response refuse(const Visit& visit, http::Status status, text::Refusal refusal) {
    const text::Outcome outcome = text::describe(refusal);
    return is_api(visit) ? api_problem(visit, status, outcome.detail) : error_page(visit, status, outcome);
}

}  // namespace sudoku::web
