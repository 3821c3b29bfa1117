#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "sudoku/core/result.hpp"
#include "sudoku/i18n/message.hpp"
#include "sudoku/i18n/plural_rule.hpp"

namespace sudoku::i18n {

/// What is wrong with a PO file, for the operator who wrote it.
struct CatalogFault {
    std::size_t line = 0;
    std::string cause;
};

/// The sentences of one language. Whatever it lacks comes in English.
///
/// Call it `words`, since xgettext looks for that name: `words("Played {digit} in {cell}.", digit, cell)`. The values
/// follow the order of the English placeholders; a translation may put those in any order.
class Catalog {
public:
    enum class Joint { all, any };

    static const Catalog& english();
    /// From gettext's PO format, in UTF-8.
    static Result<Catalog, CatalogFault> from_po(std::string_view text);
    /// The shortest PO file that gives this catalogue again.
    std::string to_po() const;
    /// Takes from another catalogue of this language whatever this one lacks.
    void complete_with(const Catalog& other);
    /// Takes a translation out.
    void forget(std::string_view english, std::string_view context);

    /// A BCP 47 tag.
    const std::string& language() const { return language_; }
    /// From the header X-Language-Name; empty without one.
    const std::string& language_name() const { return language_name_; }
    bool right_to_left() const { return right_to_left_; }
    /// Differs between catalogues that differ; 0 for English as it is built in.
    std::uint64_t fingerprint() const { return fingerprint_; }

    std::string_view operator()(Message message) const {
        return translations_.empty() ? message.text : translated(message.text, message.context);
    }

    template <class First, class... More>
    std::string operator()(const Pattern<1 + sizeof...(More)>& pattern, const First& first, const More&... more) const {
        return fill((*this)(pattern.message), pattern.placeholders, {first, more...});
    }

    /// `{count}` must be the first placeholder of `many`.
    template <class... More>
    std::string plural(Message one, const Pattern<1 + sizeof...(More)>& many, std::size_t count,
                       const More&... more) const {
        return fill(plural_form(one, many.message, count), many.placeholders, {count, more...});
    }

    /// `a, b and c`, or `a, b or c`.
    std::string list(const std::vector<std::string>& items, Joint joint = Joint::all) const;
    /// Adds a sentence to a paragraph, with whatever this language puts between two. Either may be empty.
    void append(std::string& paragraph, std::string_view sentence) const;
    std::string paragraph(std::initializer_list<std::string_view> sentences) const;

    /// For a message that C++ does not hold, such as a script's.
    std::string_view translated(std::string_view english, std::string_view context = {}) const;

private:
    struct Translation {
        std::string context;
        std::optional<std::string> english_plural;
        std::vector<std::string> forms;
        PluralRule plural_rule;  ///< Of its own file, since a rewording may count differently from what it rewords.
    };
    /// Lets the table be searched without making a string.
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    const Translation* find(std::string_view english, std::string_view context) const;
    std::string_view plural_form(Message one, Message many, std::size_t count) const;
    std::string fill(std::string_view text, const Placeholders& names, std::initializer_list<Value> values) const;
    void add_value(std::string& text, std::string_view value) const;

    std::string language_ = "en";
    std::string language_name_;
    bool right_to_left_ = false;
    std::uint64_t fingerprint_ = 0;
    PluralRule plural_rule_;  ///< For a rewording that names none.
    std::unordered_multimap<std::string, Translation, Hash, std::equal_to<>> translations_;
};

}  // namespace sudoku::i18n

namespace sudoku {

using i18n::Catalog;
using i18n::in_context;
using i18n::Message;

}  // namespace sudoku
