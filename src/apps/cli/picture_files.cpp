#include <set>

#include <unistd.h>

#include "output_file.hpp"
#include "printing.hpp"
#include "progress.hpp"
#include "solving.hpp"
#include "sudoku/book/book.hpp"
#include "sudoku/core/numbers.hpp"
#include "sudoku/i18n/phrases.hpp"

namespace sudoku::cli {
namespace {

constexpr std::string_view number_mark = "{n}";
constexpr std::string_view date_mark = "{date}";
constexpr int least_width_mm = 10;
constexpr double usual_width = 90 * book::millimetre;
constexpr std::uint64_t most_pictures = 100'000;

struct Picture {
    std::string file;
    Grid puzzle;
    std::optional<Grid> solution{};
};

std::string filled_in(std::string pattern, std::string_view mark, std::string_view value) {
    for (std::size_t at = 0; (at = pattern.find(mark, at)) != std::string::npos;)
        pattern.replace(at, mark.size(), value);
    return pattern;
}

/// None if the pattern wants a date and the entry has none.
std::optional<std::string> file_for(const std::string& pattern, std::uint64_t number, const formats::Entry& entry) {
    std::string numbered = filled_in(pattern, number_mark, std::to_string(number));
    if (pattern.find(date_mark) == std::string::npos) return numbered;
    const std::optional<Date> date = parse_iso_date(entry.label.substr(0, entry.label.find_first_of(" \t")));
    return date ? std::optional(filled_in(numbered, date_mark, iso_date(*date))) : std::nullopt;
}

/// An entry that gets no picture keeps its number.
Exit read_pictures(const Arguments& arguments, const std::string& pattern, std::vector<Picture>& pictures) {
    constexpr std::size_t batch_size = 64;
    std::set<std::string> files;
    return for_each_batch(arguments.in_one_thread(), batch_size, [&](const Batch& batch, Results& results) {
        std::uint64_t number = batch.first_index;
        for (const formats::Entry& entry : batch.entries) {
            if (++number > most_pictures)
                throw std::runtime_error(words("there are more than {limit} puzzles; split the input", most_pictures));
            if (entry.problem) continue;
            const std::optional<std::string> file = file_for(pattern, number, entry);
            if (!file)
                throw std::runtime_error(i18n::located(
                    batch.file, entry.line, words("this puzzle has no date before it, which {mark} needs", date_mark)));
            if (!files.insert(*file).second)
                throw std::runtime_error(
                    words("there are several puzzles, so --output needs {mark} for their numbers", number_mark));
            if (!arguments.has("solution")) {
                pictures.push_back({*file, entry.puzzle});
            } else if (const std::optional<Grid> solution = only_solution(results, batch, entry)) {
                pictures.push_back({*file, entry.puzzle, solution});
            }
        }
    });
}

}  // namespace

Exit convert_to_pictures(const Arguments& arguments, book::PrintJob::Format format) {
    const std::string pattern = arguments.text("output").value_or("-");
    if (!arguments.has("output") && format == book::PrintJob::Format::pdf && ::isatty(STDOUT_FILENO) != 0)
        throw std::runtime_error(std::string(words("name the file to write with --output")));
    const double width = length_flag(arguments, "width", least_width_mm, book::longest_side_mm).value_or(usual_width);

    std::vector<Picture> pictures;
    const Exit exit = read_pictures(arguments, pattern, pictures);
    for (const Picture& picture : pictures) check_output(picture.file, arguments.files);
    with_press(arguments, [&](book::Press& press) {
        Progress progress;
        std::uint64_t done = 0;
        for (const auto& [file, puzzle, solution] : pictures) {
            const std::unique_ptr<book::Canvas> canvas = press.start({format, width, width});
            book::draw_picture(*canvas, puzzle, solution ? &*solution : nullptr, width, arguments.has("font"));
            replace_file(file, canvas->finish({}));
            ++done;
            progress.show(done, static_cast<double>(done) / static_cast<double>(pictures.size()));
        }
    });
    return exit;
}

}  // namespace sudoku::cli
