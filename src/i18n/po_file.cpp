#include "po_file.hpp"

#include <utility>

#include <utf8cpp/utf8/unchecked.h>

#include "sudoku/core/typed_text.hpp"

namespace sudoku::i18n {
namespace {

constexpr std::string_view escape_letters = R"(nt"\)";
constexpr std::string_view escaped_characters = "\n\t\"\\";

void add_po_line(std::string& text, std::string_view keyword, std::string_view content) {
    text.append(keyword).append(" \"");
    for (const char c : content) {
        const std::size_t escape = escaped_characters.find(c);
        if (escape != std::string_view::npos) text += '\\';
        text += escape == std::string_view::npos ? c : escape_letters[escape];
    }
    text += "\"\n";
}

/// A C string literal's content.
std::optional<std::string> unquoted(std::string_view literal) {
    if (!literal.starts_with('"')) return std::nullopt;
    std::string text;
    for (std::size_t at = 1; at < literal.size(); ++at) {
        if (literal[at] == '"') return at + 1 == literal.size() ? std::optional(text) : std::nullopt;
        if (literal[at] != '\\') {
            text += literal[at];
            continue;
        }
        const std::size_t escape = ++at < literal.size() ? escape_letters.find(literal[at]) : std::string_view::npos;
        if (escape == std::string_view::npos) return std::nullopt;
        text += escaped_characters[escape];
    }
    return std::nullopt;
}

class PoParser {
public:
    /// What is wrong with the line, if anything.
    std::optional<std::string> read(std::string_view line, std::size_t number) {
        if (!utf8::is_valid(line.begin(), line.end())) return "the file must be in UTF-8";
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) next_is_fuzzy_ = true;
        // A fuzzy flag before an obsolete entry belongs to that entry, and not to the next.
        if (line.starts_with("#~")) next_is_fuzzy_ = false;
        if (line.empty() || line.starts_with('#')) return std::nullopt;

        const std::size_t quote = std::min(line.find('"'), line.size());
        const std::string_view keyword = trim(line.substr(0, quote));
        const std::optional<std::string> text = unquoted(line.substr(quote));
        if (!text) return "expected text between double quotes";
        if (!keyword.empty()) field_ = start_field(keyword, number);
        if (field_ == nullptr) return "expected msgctxt, msgid, msgid_plural and msgstr, in that order";
        *field_ += *text;
        return std::nullopt;
    }

    bool between_entries() const { return entries_.empty() || !entries_.back().forms.empty(); }
    std::vector<PoEntry> take_entries() { return std::move(entries_); }

private:
    /// Null if the keyword cannot stand here.
    std::string* start_field(std::string_view keyword, std::size_t number) {
        if (between_entries() && (keyword == "msgctxt" || keyword == "msgid")) {
            entries_.push_back({number, std::exchange(next_is_fuzzy_, false)});
            has_english_ = false;
            if (keyword == "msgctxt") return &entries_.back().context;
        }
        if (entries_.empty()) return nullptr;
        PoEntry& entry = entries_.back();
        if (!has_english_) {
            has_english_ = true;
            return keyword == "msgid" ? &entry.english : nullptr;
        }
        if (keyword == "msgid_plural" && entry.forms.empty()) return &entry.english_plural.emplace();
        const bool next_form = entry.english_plural ? keyword == "msgstr[" + std::to_string(entry.forms.size()) + ']'
                                                    : keyword == "msgstr" && entry.forms.empty();
        return next_form ? &entry.forms.emplace_back() : nullptr;
    }

    std::vector<PoEntry> entries_;
    std::string* field_ = nullptr;  ///< A line without a keyword continues this field.
    bool has_english_ = false;
    bool next_is_fuzzy_ = false;
};

}  // namespace

Result<std::vector<PoEntry>, CatalogFault> parse_po(std::string_view text) {
    PoParser parser;
    std::size_t number = 0;
    while (!text.empty()) {
        const std::string_view line = take_until(text, '\n');
        if (std::optional<std::string> cause = parser.read(trim(line), ++number)) return CatalogFault{number, *cause};
    }
    if (!parser.between_entries()) return CatalogFault{number, "the last entry has no msgstr"};
    return parser.take_entries();
}

std::string po_text(const PoEntry& entry) {
    std::string text;
    if (!entry.context.empty()) add_po_line(text, "msgctxt", entry.context);
    add_po_line(text, "msgid", entry.english);
    if (entry.english_plural) add_po_line(text, "msgid_plural", *entry.english_plural);
    for (std::size_t form = 0; form < entry.forms.size(); ++form)
        add_po_line(text, entry.english_plural ? "msgstr[" + std::to_string(form) + ']' : "msgstr", entry.forms[form]);
    return text;
}

}  // namespace sudoku::i18n
