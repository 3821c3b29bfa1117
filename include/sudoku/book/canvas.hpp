#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "sudoku/scene/scene.hpp"

/// What a book is drawn on. Lengths are in points, from a page's top left corner, and pages count from 1.
namespace sudoku::book {

using scene::Box;
using scene::Point;

struct Type {
    double size = 10;
    bool bold = false;
    bool letter_spaced = false;
};

/// Plain text in UTF-8, in any script.
struct Paragraph {
    enum class Align { left, centre, right };

    std::string text{};
    Type type{};
    double width = 0;  ///< At which lines break.
    Align align = Align::left;
    int most_lines = 0;  ///< What is beyond them gives way to an ellipsis. 0 for no limit.
};

struct Extent {
    double width = 0;
    double height = 0;
    double baseline = 0;  ///< Of the first line.
    int lines = 0;
    bool cut = false;  ///< It ends in an ellipsis.
};

struct Bookmark {
    std::string title{};
    int page = 1;
    std::vector<Bookmark> children{};
};

/// It has only solid black and the paper's white, so give it a scene that is `scene::inked`.
class Canvas : public scene::Painter {
public:
    virtual Extent measure(const Paragraph& paragraph) = 0;
    virtual void write(const Paragraph& paragraph, Point corner) = 0;
    virtual void link(const Box& area, int page) = 0;
    virtual void end_page() = 0;
    /// The file's bytes.
    virtual std::string finish(const std::vector<Bookmark>& bookmarks) = 0;
};

struct PrintJob {
    enum class Format { pdf, svg };

    Format format = Format::pdf;
    double width = 0;
    double height = 0;
    std::string title{};
    std::string author{};
    bool facing_pages = false;
};

/// What a press or a canvas throws. It has no catalogue, so book/wording.hpp words this.
struct PressFault : std::exception {
    enum class Kind { unknown_font, no_fonts, missing_character, failure };

    PressFault(Kind what_kind, std::string what_subject) : kind(what_kind), subject(std::move(what_subject)) {}

    Kind kind;
    std::string subject;  ///< The font, the character, or a library's own words.
};

/// Holds the fonts, and makes canvases, none of which may outlive it.
class Press {
public:
    virtual ~Press() = default;
    virtual std::unique_ptr<Canvas> start(const PrintJob& job) = 0;
};

/// The one function that the loadable module of src/apps/press exports. `font` is a family, a font file, or empty for
/// the usual one; `language` is a BCP 47 tag. The caller owns the press.
extern "C" [[gnu::visibility("default")]] Press* sudoku_open_press(const char* font, const char* language);

}  // namespace sudoku::book
