#include "error_page.hpp"

#include <utility>

#include "page.hpp"

namespace sudoku::web {

http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome, const Offer& offer) {
    html::Writer out = begin_page(visit, outcome.headline);
    out.put<
        R"(<section class="notice"><h2>{}</h2><p id="status">{}</p><p><a class="button primary" href="{}">{}</a></p></section>)">(
        outcome.headline, outcome.detail, offer.url, offer.label);
    return end_page(std::move(out), status);
}

http::Response error_page(const Visit& visit, http::Status status, const text::Outcome& outcome) {
    return error_page(visit, status, outcome, {visit.url("/"), std::string(text::label::back_to_game)});
}

http::Response refuse(const Visit& visit, http::Status status, text::Refusal refusal) {
    return error_page(visit, status, text::describe(refusal));
}

}  // namespace sudoku::web
