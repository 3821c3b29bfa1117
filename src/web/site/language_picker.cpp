#include "language_picker.hpp"

namespace sudoku::web {
namespace {

/// A pasted collection or a refused link is not worth sending twice.
constexpr std::size_t most_repeated_bytes = 4096;

void write_choices(html::Writer& out, const Visit& visit) {
    const Catalog& words = visit.words;
    out.put<R"(<p id="language"><select name="lang" aria-label="{}">)">(words("Language"));
    // The present language comes first and has no value, so that a form changes nothing unless another is picked.
    for (const i18n::Language& language : visit.site.languages) {
        if (language.tag == words.language()) out.put<R"(<option value="">{})">(language.name);
    }
    for (const i18n::Language& language : visit.site.languages) {
        if (language.tag != words.language()) out.put<R"(<option value="{}">{})">(language.tag, language.name);
    }
    out.put<"</select> <button>{}</button></p>">(words(in_context("the language", "Change")));
}

}  // namespace

void write_language_picker(html::Writer& out, const Visit& visit) {
    if (visit.embedded() || visit.site.languages.size() == 1) return;
    // The answer to a move is the page most often served, so it has the list only on request.
    if (visit.request.method == "POST" && !visit.form.find("languages")) {
        out.put<R"(<p id=language><button name=languages>{}</button>)">(visit.words("Language"));
    } else {
        write_choices(out, visit);
    }
}

void write_language_form(html::Writer& out, const Visit& visit) {
    if (visit.embedded() || visit.site.languages.size() == 1) return;
    const http::Request& request = visit.request;
    out.put<"<footer><form{}>">(html::flag<R"(method="post")">(request.method == "POST"));
    if (request.query.size() + request.body.size() <= most_repeated_bytes) {
        for (const auto& [name, value] : visit.form.fields()) {
            if (name != "lang" && !value.empty()) out.put<R"(<input type="hidden" name="{}" value="{}">)">(name, value);
        }
    }
    write_chosen_language(out, visit);
    write_choices(out, visit);
    out.put<"</form></footer>">();
}

void write_chosen_language(html::Writer& out, const Visit& visit) {
    if (!visit.chosen_tag().empty()) out.put<R"(<input type="hidden" name="lang" value="{}">)">(visit.chosen_tag());
}

}  // namespace sudoku::web
