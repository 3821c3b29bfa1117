#include "collection_list.hpp"

#include <algorithm>

#include "puzzle_report.hpp"
#include "sudoku/core/printable.hpp"
#include "sudoku/formats/position.hpp"
#include "sudoku/formats/wording.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/logic/wording.hpp"

namespace sudoku::web {
namespace {

constexpr std::size_t most_listed = 1000;

/// The label without what is too long to be a word, such as a solution.
std::string name_of(std::string_view label) {
    constexpr std::size_t longest_word = 35;
    constexpr std::size_t longest_name = 120;
    std::string name;
    while (!label.empty() && name.size() < longest_name) {
        const std::string_view word = label.substr(0, label.find_first_of(" \t,;|"));
        label.remove_prefix(std::min(word.size() + 1, label.size()));
        const std::string_view bare = name.empty() ? word.substr(word.starts_with('#') ? 1 : 0) : word;
        const bool is_cells =
            word.size() > longest_word && std::ranges::all_of(word, [](char c) { return c > ' ' && c <= '~'; });
        if (!bare.empty() && !is_cells) name.append(name.empty() ? "" : " ").append(bare);
    }
    return printable(name);
}

/// Work counts only the links of chains. This estimates as much for the patterns that were tried before a step.
int links_for_patterns(logic::Rating rating, int size) {
    return rating * rating * size / 4;
}

/// Appraises puzzle after puzzle, until a budget for them all is spent.
class ListAppraiser {
public:
    explicit ListAppraiser(const Visit& visit) : words(visit.words), each_(visit.budget()), all_(each_) {
        all_.work *= budgets_for_all;
        all_.guesses *= budgets_for_all;
    }

    /// The verdict, and the rating if there is one.
    std::pair<std::string_view, std::string> appraise(const Grid& puzzle) {
        if (all_.work <= 0 || all_.guesses == 0 || each_.interruption.requested())
            return {words("not checked yet"), ""};
        const solve::Answer answer = solve::solve(puzzle, each_.solving());
        all_.guesses -= std::min(all_.guesses, answer.guesses);
        switch (answer.verdict()) {
            case solve::Verdict::none: return {words("no solution"), ""};
            case solve::Verdict::multiple: return {words("several solutions"), ""};
            case solve::Verdict::undecided: return {words("undecided"), ""};
            case solve::Verdict::unique: break;
        }
        return {words("one solution"), rating_of(puzzle)};
    }

private:
    static constexpr int budgets_for_all = 4;
    /// One hard puzzle must leave the others their share.
    static constexpr int largest_share = 16;

    std::string rating_of(const Grid& puzzle) {
        logic::Options options = each_.reasoning(true);
        options.work = all_.work / largest_share;
        const auto charge = [&](const logic::Position& /*position*/, const logic::Step& step) {
            all_.work -= links_for_patterns(step.rating, puzzle.size());
        };
        const logic::Assessment assessment = logic::assess(logic::Position(puzzle), options, charge);
        all_.work -= assessment.work;
        const std::string rating = logic::rating_number(assessment.rating);
        const std::string level = i18n::starred_level(words, assessment.stars());
        return assessment.solved() ? words("{rating}, {level}", rating, level)
                                   : words("at least {rating}, {level}", rating, level);
    }

    const Catalog& words;
    coach::Budget each_;
    coach::Budget all_;
};

}  // namespace

void write_collection(html::Writer& out, const Visit& visit, std::span<const formats::Entry> entries) {
    const Catalog& words = visit.words;
    const std::string found = words.plural("{count} puzzle found.", "{count} puzzles found.", entries.size());
    const std::string choose = entries.size() > most_listed ? words("Choose one of the first {limit}.", most_listed)
                                                            : std::string(words("Choose one."));
    out.put<R"(<p id="status">{}</p><table class="puzzles"><thead><tr><th>{}<th>{}<th>{}<th>{}<tbody>)">(
        words.paragraph({found, choose}), words("No."), words("Puzzle"), words("Verdict"), words("Rating"));
    ListAppraiser appraiser(visit);
    int number = 0;
    for (const formats::Entry& entry : entries.first(std::min(entries.size(), most_listed))) {
        if (entry.problem) {
            out.put<R"(<tr><td>{}<td colspan="3">{})">(++number, formats::problem_sentence(words, entry));
            continue;
        }
        const auto [verdict, rating] = appraiser.appraise(entry.puzzle);
        const std::string name = name_of(entry.label);
        const std::string clues = words.plural("{count} clue", "{count} clues", entry.puzzle.filled_count());
        const std::string kind = words("{size}, {clues}", i18n::size_name(entry.puzzle.size()), clues);
        out.put<R"(<tr><td>{}<td><a href="{}"><bdi>{}</bdi></a> <small>{}</small><td>{}<td>{})">(
            ++number, Imported{entry.puzzle, formats::position_of(entry)}.url(visit), name.empty() ? kind : name,
            name.empty() ? "" : kind, verdict, rating);
    }
    out.put<"</table>">();
}

}  // namespace sudoku::web
