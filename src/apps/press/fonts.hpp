#pragma once

#include <map>
#include <memory>
#include <string>

#include <pango/pangocairo.h>

#include "sudoku/book/canvas.hpp"

namespace sudoku::press {

template <auto Release>
struct Releaser {
    void operator()(auto* object) const { Release(object); }
};

/// An object of a C library, with the function that frees it.
template <class Object, auto Release>
using Owned = std::unique_ptr<Object, Releaser<Release>>;

using TextLayout = Owned<PangoLayout, g_object_unref>;

/// Shapes text in one family, with whatever installed fonts its other scripts need. Sizes are in points.
class Fonts {
public:
    /// Digits at the size at which they are `nominal_height` tall.
    struct Digits {
        TextLayout layout;
        book::Point centre{};     ///< From the layout's corner.
        bool lacks_bold = false;  ///< They should be bold, and the family has no such face.
    };
    static constexpr double nominal_height = 100;

    Fonts(const std::string& font, const std::string& language);

    TextLayout shape(const book::Paragraph& paragraph) const;
    const Digits& digits(const std::string& text, bool bold);

private:
    /// `faked` says whether any of it has no bold face, and so stays regular.
    TextLayout shape(const std::string& text, book::Type type, bool& faked) const;

    Owned<PangoFontMap, g_object_unref> map_;
    Owned<PangoContext, g_object_unref> context_;
    std::string families_;
    std::map<std::pair<std::string, bool>, Digits> digits_;
};

}  // namespace sudoku::press
