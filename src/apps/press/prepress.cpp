#include "prepress.hpp"

#include <algorithm>
#include <array>

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace sudoku::press {
namespace {

using Object = QPDFObjectHandle;

/// Cairo gives black and white in RGB, which a printer may mix from several inks. It writes each change of colour at
/// the start of a line, and text as strings that hold no line break.
std::string in_black_ink(std::string_view content) {
    constexpr auto greys = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"0 0 0 rg", "0 g"}, {"0 0 0 RG", "0 G"}, {"1 1 1 rg", "1 g"}, {"1 1 1 RG", "1 G"}});
    std::string result;
    result.reserve(content.size());
    while (!content.empty()) {
        const auto colour =
            std::ranges::find_if(greys, [&](const auto& each) { return content.starts_with(each.first); });
        const std::string_view taken = colour != greys.end() ? colour->first : content.substr(0, content.find('\n'));
        result.append(colour != greys.end() ? colour->second : taken) += '\n';
        content.remove_prefix(std::min(taken.size() + 1, content.size()));
    }
    return result;
}

void prepare_page(Object page, const book::PrintJob& job) {
    page.removeKey("/Group");
    for (const char* box : {"/MediaBox", "/TrimBox"})
        page.replaceKey(box, Object::newArray(Object::Rectangle(0, 0, job.width, job.height)));
    Object content = page.getKey("/Contents");
    const std::shared_ptr<Buffer> data = content.getStreamData();
    const std::string_view operators(reinterpret_cast<const char*>(data->getBuffer()), data->getSize());
    content.replaceStreamData(in_black_ink(operators), Object::newNull(), Object::newNull());
}

Object destination(const std::vector<Object>& pages, int page) {
    return Object::newArray({pages.at(page - 1), Object::newName("/Fit")});
}

void add_link(const std::vector<Object>& pages, const Link& link, double page_height) {
    const auto [left, top] = link.area.corner;
    Object annotation = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    annotation.replaceKey("/Rect", Object::newArray(Object::Rectangle(left, page_height - top - link.area.height,
                                                                      left + link.area.width, page_height - top)));
    annotation.replaceKey("/Dest", destination(pages, link.to_page));
    Object page = pages.at(link.from_page - 1);
    if (!page.hasKey("/Annots")) page.replaceKey("/Annots", Object::newArray());
    page.getKey("/Annots").appendItem(page.getOwningQPDF()->makeIndirectObject(annotation));
}

/// Below the top level, they start folded.
void add_bookmarks(QPDF& pdf, Object parent, const std::vector<book::Bookmark>& bookmarks) {
    if (bookmarks.empty()) return;
    const auto count = static_cast<long long>(bookmarks.size());
    parent.replaceKey("/Count", Object::newInteger(parent.hasKey("/Parent") ? -count : count));
    for (const book::Bookmark& bookmark : bookmarks) {
        Object item =
            pdf.makeIndirectObject(Object::newDictionary({{"/Title", Object::newUnicodeString(bookmark.title)},
                                                          {"/Parent", parent},
                                                          {"/Dest", destination(pdf.getAllPages(), bookmark.page)}}));
        if (parent.hasKey("/Last")) {
            item.replaceKey("/Prev", parent.getKey("/Last"));
            parent.getKey("/Last").replaceKey("/Next", item);
        } else {
            parent.replaceKey("/First", item);
        }
        parent.replaceKey("/Last", item);
        add_bookmarks(pdf, item, bookmark.children);
    }
}

void describe_document(QPDF& pdf, const book::PrintJob& job, const std::string& language) {
    Object info = pdf.makeIndirectObject(Object::parse("<< /Creator (sudoku) >>"));
    if (!job.title.empty()) info.replaceKey("/Title", Object::newUnicodeString(job.title));
    if (!job.author.empty()) info.replaceKey("/Author", Object::newUnicodeString(job.author));
    pdf.getTrailer().replaceKey("/Info", info);
    pdf.getRoot().replaceKey("/Lang", Object::newString(language));
    if (job.facing_pages) pdf.getRoot().replaceKey("/PageLayout", Object::newName("/TwoPageRight"));
}

}  // namespace

std::string ready_for_print(const std::string& pdf, const book::PrintJob& job, const std::string& language,
                            const std::vector<book::Bookmark>& bookmarks, const std::vector<Link>& links) {
    QPDF document;
    document.processMemoryFile("Cairo's PDF", pdf.data(), pdf.size());
    for (const Object& page : document.getAllPages()) prepare_page(page, job);
    for (const Link& link : links) add_link(document.getAllPages(), link, job.height);
    if (!bookmarks.empty()) {
        const Object outlines = document.makeIndirectObject(Object::parse("<< /Type /Outlines >>"));
        document.getRoot().replaceKey("/Outlines", outlines);
        add_bookmarks(document, outlines, bookmarks);
    }
    describe_document(document, job, language);

    QPDFWriter writer(document);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.write();
    const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(written->getBuffer()), written->getSize()};
}

}  // namespace sudoku::press
