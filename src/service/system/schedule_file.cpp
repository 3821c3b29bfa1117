#include "sudoku/service/system/schedule_file.hpp"

#include "sudoku/formats/system/file_reader.hpp"
#include "sudoku/formats/wording.hpp"

namespace sudoku::service {

daily::ReadSchedule read_schedule_file(const Catalog& words, std::string_view bytes, daily::CheckPuzzles check) {
    const auto read_puzzle = [&](std::string_view text) -> Result<daily::ReadPuzzle, std::string> {
        const std::vector<formats::Entry> entries = formats::read_file_content(text);
        const formats::Entry& entry = entries.front();
        if (entry.problem) return formats::describe(words, *entry.problem);
        if (entries.size() > 1) return std::string(words("the line has more than one puzzle"));
        if (entry.note == formats::Note::none) return daily::ReadPuzzle{entry.puzzle};
        return daily::ReadPuzzle{entry.puzzle, std::string(formats::describe(words, entry.note))};
    };
    // Decoding must not bring a file that was cut short back under the limit.
    const bool too_large = bytes.size() > daily::max_schedule_bytes;
    return daily::read_schedule(words, too_large ? std::string(bytes) : i18n::to_utf8(bytes), read_puzzle, check);
}

}  // namespace sudoku::service
