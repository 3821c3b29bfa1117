#include "visit.hpp"

#include <algorithm>

namespace sudoku::web {

namespace {

/// A game's form has the field twice: in its address, and in the picker, where it is empty until another is picked.
const i18n::Language* language_chosen(const Site& site, const http::Form& form) {
    const i18n::Language* chosen = nullptr;
    for (const http::Form::Field& field : form.fields()) {
        if (field.name == "lang" && !field.value.empty()) chosen = i18n::find_language(site.languages, field.value);
    }
    return chosen;
}

const i18n::Language& language_accepted(const Site& site, const http::Request& request) {
    const i18n::Language& english = site.languages.front();
    if (is_api(request)) return english;
    for (const std::string_view tag : http::accepted_items(request.accept_language)) {
        if (const i18n::Language* language = i18n::find_language(site.languages, tag)) return *language;
    }
    const i18n::Language* usual = i18n::find_language(site.languages, site.language);
    return usual == nullptr ? english : *usual;
}

}  // namespace

Visit::Visit(const Site& visited, const http::Request& asked, const http::Form& fields)
    : site(visited),
      request(asked),
      form(fields),
      chosen_language(language_chosen(site, form)),
      words(chosen_language == nullptr ? language_accepted(site, request).catalog() : chosen_language->catalog()) {}

bool Visit::has_no_fields() const {
    return std::ranges::all_of(form.fields(), [](const http::Form::Field& field) { return field.name == "lang"; });
}

http::Url Visit::public_url(std::string_view route) const {
    if (!site.public_address) return address(route).at(request.origin);
    const auto& [origin, path] = *site.public_address;
    return http::Url((path.empty() ? request.mount : path) + std::string(route)).at(origin);
}

http::Url Visit::game_url() const {
    if (!embedded()) return url("/");
    const auto off = [&](std::string_view name) { return field(name) == "off" ? "off" : ""; };
    return url("/embed")
        .with("theme", field("theme"))
        .with("accent", field("accent"))
        .with("hints", off("hints"))
        .with("solution", off("solution"));
}

void defer_to_server(http::Response& response) {
    response.headers.push_back({"Sudoku-Ask-Server", "first"});
}

http::Response redirect(const http::Url& target) {
    return {http::Status::see_other, {{"Location", target.text()}, {"Cache-Control", "no-store"}}};
}

}  // namespace sudoku::web
