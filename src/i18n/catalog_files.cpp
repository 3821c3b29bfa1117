// A catalogue from a PO file, and back.
#include <algorithm>
#include <set>
#include <span>

#include "po_file.hpp"
#include "sudoku/core/fingerprint.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/i18n/language.hpp"

namespace sudoku::i18n {
namespace {

std::string_view header_field(std::string_view header, std::string_view name) {
    while (!header.empty()) {
        const std::string_view line = take_until(header, '\n');
        if (line.starts_with(name)) return trim(line.substr(name.size()));
    }
    return {};
}

/// gettext writes `pt_BR` for `pt-BR`. Empty if the name is not a language tag.
std::string language_tag(std::string_view name) {
    std::string tag(name);
    std::ranges::replace(tag, '_', '-');
    const auto in_tag = [](char c) {
        return c == '-' || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    };
    return std::ranges::all_of(tag, in_tag) ? tag : "";
}

std::optional<std::string> fault_of(const PoEntry& entry, std::size_t plural_forms) {
    if (entry.english_plural && entry.forms.size() != plural_forms)
        return "expected " + std::to_string(plural_forms) + " plural forms";
    const Placeholders known(entry.english_plural ? *entry.english_plural : entry.english);
    std::optional<std::string> fault;
    const auto ignore_text = [](std::string_view /*text*/) {};
    const auto check_name = [&](std::string_view name) {
        if (known.index_of(name) == known.size()) fault = "the English has no {" + std::string(name) + '}';
    };
    for (const std::string& form : entry.forms) for_each_part(form, ignore_text, check_name);
    return fault;
}

}  // namespace

Result<Catalog, CatalogFault> Catalog::from_po(std::string_view text) {
    Result<std::vector<PoEntry>, CatalogFault> entries = parse_po(text);
    if (!entries) return entries.error();
    if (entries->empty() || !entries->front().english.empty())
        return CatalogFault{1, "the first entry must be the header"};

    Catalog catalog;
    catalog.fingerprint_ = fingerprint_of(text);
    const PoEntry& header = entries->front();
    catalog.language_ = language_tag(header_field(header.forms.front(), "Language:"));
    if (catalog.language_.empty()) return CatalogFault{header.line, "the header needs a Language, such as de or pt_BR"};
    catalog.language_name_ = header_field(header.forms.front(), "X-Language-Name:");
    catalog.right_to_left_ = runs_right_to_left(catalog.language_);
    if (const std::string_view forms = header_field(header.forms.front(), "Plural-Forms:"); !forms.empty()) {
        const std::optional<PluralRule> rule = PluralRule::parse(forms);
        if (!rule) return CatalogFault{header.line, "the header's Plural-Forms cannot be read"};
        catalog.plural_rule_ = *rule;
        catalog.plural_header_ = forms;
    }
    for (PoEntry& entry : std::span(*entries).subspan(1)) {
        if (entry.fuzzy || std::ranges::any_of(entry.forms, &std::string::empty)) continue;
        if (const auto cause = fault_of(entry, catalog.plural_rule_.form_count()))
            return CatalogFault{entry.line, *cause};
        catalog.translations_.emplace(
            std::move(entry.english),
            Translation{std::move(entry.context), std::move(entry.english_plural), std::move(entry.forms)});
    }
    return catalog;
}

std::string Catalog::to_po() const {
    const std::string header = "Language: " + language_ + "\nPlural-Forms: " + plural_header_ + '\n';
    // Sorted, so that every build writes the same text.
    std::set<std::string> entries;
    for (const auto& [english, translation] : translations_) {
        entries.insert(po_text({.context = translation.context,
                                .english = english,
                                .english_plural = translation.english_plural,
                                .forms = translation.forms}));
    }
    std::string text = po_text({.forms = {header}});
    for (const std::string& entry : entries) text += entry;
    return text;
}

void Catalog::complete_with(const Catalog& other) {
    fingerprint_ = fingerprint_of(std::to_string(fingerprint_) + ' ' + std::to_string(other.fingerprint_));
    if (plural_header_.empty()) {
        plural_header_ = other.plural_header_;
        plural_rule_ = other.plural_rule_;
    }
    const auto has_wrong_form_count = [&](const auto& entry) {
        return entry.second.english_plural && entry.second.forms.size() != plural_rule_.form_count();
    };
    std::erase_if(translations_, has_wrong_form_count);
    for (const auto& entry : other.translations_) {
        if (find(entry.first, entry.second.context) == nullptr && !has_wrong_form_count(entry))
            translations_.insert(entry);
    }
}

}  // namespace sudoku::i18n
