#include "sudoku/i18n/system/languages.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <mutex>
#include <ranges>
#include <set>
#include <sstream>
#include <stdexcept>

#include "sudoku/core/embedded_files.hpp"
#include "sudoku/core/fingerprint.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/i18n/system/decoder.hpp"

namespace sudoku::i18n {
namespace {

namespace fs = std::filesystem;

Catalog read_catalog(const fs::path& file) {
    const std::ifstream in(file, std::ios::binary);
    if (!in) throw std::system_error(errno, std::generic_category(), file.string());
    std::ostringstream bytes;
    bytes << in.rdbuf();
    Result<Catalog, i18n::CatalogFault> catalog = Catalog::from_po(to_utf8(bytes.str()));
    if (!catalog) throw std::runtime_error(i18n::located(file.string(), catalog.error().line, catalog.error().cause));
    return std::move(*catalog);
}

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

/// Only its header is read now, since most runs need one language or none.
i18n::Language built_in_language(std::string_view po, std::uint64_t fingerprint) {
    struct LazyCatalog {
        std::once_flag read;
        Catalog catalog;
    };
    const Catalog header = *Catalog::from_po(po.substr(0, po.find("\n\n")));
    const auto catalog = [po, kept = std::make_shared<LazyCatalog>()]() -> const Catalog& {
        std::call_once(kept->read, [&] { kept->catalog = *Catalog::from_po(po); });
        return kept->catalog;
    };
    return {header.language(), header.language_name(), fingerprint, catalog};
}

void add_own_catalog(std::vector<i18n::Language>& languages, Catalog catalog) {
    // A regional wording, such as pt_PT, starts from that of its language.
    if (const i18n::Language* base = i18n::find_language(languages, catalog.language()))
        catalog.complete_with(base->catalog());
    auto language = std::ranges::find(languages, catalog.language(), &i18n::Language::tag);
    if (language == languages.end()) language = languages.insert(language, {catalog.language(), catalog.language()});
    if (!catalog.language_name().empty()) language->name = catalog.language_name();
    language->fingerprint = catalog.fingerprint();
    language->catalog = [kept = std::make_shared<Catalog>(std::move(catalog))]() -> const Catalog& { return *kept; };
}

std::vector<i18n::Language> languages_of_environment() {
    return read_languages(variable("SUDOKU_LOCALE_FOLDER"));
}

/// As gettext reads them: the locale decides whether to translate, and then LANGUAGE may list other wishes first.
std::vector<std::string_view> languages_of_locale() {
    std::string_view locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = variable(name);
    }
    locale = locale.substr(0, locale.find_first_of(".@"));
    if (locale.empty() || locale == "C" || locale == "POSIX") return {};
    std::vector<std::string_view> tags;
    for (const auto tag : std::views::split(variable("LANGUAGE"), ':')) tags.emplace_back(tag.begin(), tag.end());
    tags.push_back(locale);
    return tags;
}

}  // namespace

std::vector<i18n::Language> read_languages(const fs::path& folder) {
    std::vector<i18n::Language> languages(1);
    const EmbeddedFiles built_in = built_in_translations();
    for (const EmbeddedFile& file : built_in.files)
        languages.push_back(built_in_language(file.content, fingerprint_of(built_in.hash)));
    if (folder.empty()) return languages;

    std::error_code error;
    const std::set<fs::path> files(fs::directory_iterator(folder, error), {});
    if (error) throw std::system_error(error, folder.string());
    for (const fs::path& file : files) {
        if (file.extension() == ".po") add_own_catalog(languages, read_catalog(file));
    }
    return languages;
}

std::optional<Catalog> find_catalog(std::string_view tag) {
    const std::vector<i18n::Language> languages = languages_of_environment();
    const i18n::Language* language = i18n::find_language(languages, tag);
    return language == nullptr ? std::nullopt : std::optional(language->catalog());
}

Catalog catalog_of_locale() {
    const std::vector<i18n::Language> languages = languages_of_environment();
    for (const std::string_view tag : languages_of_locale()) {
        if (const i18n::Language* language = i18n::find_language(languages, tag)) return language->catalog();
    }
    return languages.front().catalog();
}

}  // namespace sudoku::i18n
