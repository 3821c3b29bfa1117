#include <array>

#include "input.hpp"
#include "streams.hpp"
#include "sudoku/draw/grid_picture.hpp"
#include "sudoku/formats/writer.hpp"

namespace sudoku::cli {
namespace {

// The text formats come first, in the order of formats::Format.
constexpr auto target_names =
    std::to_array<std::string_view>({"line", "grid", "pretty", "sdk", "ss", "opensudoku", "html", "svg"});
constexpr std::size_t converting_batch_size = 512;

Exit convert_to_text(const Arguments& arguments, formats::Format format) {
    const formats::Framing framing = formats::framing(format);
    write_output(framing.opening);
    const Exit exit = for_each_batch(arguments, converting_batch_size, [&](const Batch& batch, Results& results) {
        std::uint64_t index = batch.first_index;
        for (const formats::Entry& entry : batch.entries) {
            if (index++ > 0) results.output += framing.separator;
            if (entry.problem) {
                results.output += formats::invalid_entry(format);
            } else {
                formats::append_puzzle(results.output, entry.puzzle, format);
            }
        }
    });
    write_output(framing.closing);
    return exit;
}

Exit convert_to_html(const Arguments& arguments) {
    write_output(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>Sudoku</title><style>svg { width: min(24rem, 90vw); margin: 1rem; break-inside: avoid; }</style></head><body>
)");
    const Exit exit = for_each_batch(arguments, converting_batch_size, [](const Batch& batch, Results& results) {
        html::Writer out;
        for (const formats::Entry& entry : batch.entries)
            entry.problem ? out.put<"<p>invalid</p>\n">() : draw::write_picture(out, entry.puzzle);
        results.output = std::move(out).finish();
    });
    write_output("</body></html>\n");
    return exit;
}

// One picture, with the puzzles below each other. Its height comes first, so all of it is held in memory.
Exit convert_to_svg(Arguments arguments) {
    arguments.flags["threads"] = "1";
    html::Writer body;
    int width = 0;
    int height = 0;
    const Exit exit = for_each_batch(arguments, converting_batch_size, [&](const Batch& batch, Results& /*results*/) {
        for (const formats::Entry& entry : batch.entries) {
            if (height > 0) height += draw::cell_side;
            const int side = draw::picture_side(entry.puzzle.size());
            body.put<R"svg(<g transform="translate({} {})">)svg">(draw::margin, height + draw::margin);
            entry.problem ? body.put<R"(<text y="36" font-size="36">invalid</text>)">()
                          : draw::write_grid(body, entry.puzzle);
            body.put<"</g>\n">();
            width = std::max(width, side);
            height += entry.problem ? draw::cell_side : side;
        }
    });
    html::Writer out;
    out.put<
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}"><rect width="100%" height="100%" fill="#fff"/>
)">(width, height, width, height);
    out.put(body.fragment());
    out.put<"</svg>\n">();
    if (height > 0) write_output(std::move(out).finish());
    return exit;
}

Exit run_convert(const Arguments& arguments) {
    const std::size_t target = arguments.choice("to", target_names).value_or(0);
    if (target_names[target] == "html") return convert_to_html(arguments);
    if (target_names[target] == "svg") return convert_to_svg(arguments);
    return convert_to_text(arguments, static_cast<formats::Format>(target));
}

}  // namespace

Command convert_command() {
    return {"convert",
            "[FILE...]",
            "Write puzzles in another format",
            R"(The format "grid" is the one of a board file.

Examples:
  sudoku convert games.opensudoku > games.sdm
  echo 2...1.4.3..4..23 | sudoku convert --to svg > puzzle.svg
)",
            {{"to", "FORMAT", "line (the default), grid, pretty, sdk, ss, opensudoku, html or svg"}, threads_flag},
            run_convert};
}

}  // namespace sudoku::cli
