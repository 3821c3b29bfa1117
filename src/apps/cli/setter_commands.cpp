#include <algorithm>
#include <unordered_set>

#include "solving.hpp"
#include "sudoku/coach/clues.hpp"
#include "sudoku/core/canonical.hpp"
#include "sudoku/i18n/names.hpp"
#include "sudoku/rules/puzzle_text.hpp"

namespace sudoku::cli {
namespace {

constexpr std::size_t setting_batch_size = 128;

Exit run_canonical(const Arguments& arguments) {
    const bool distinct = arguments.has("distinct");
    std::unordered_set<std::string> seen;
    const auto write = [&](const Batch& batch, Results& results) {
        for (const formats::Entry& entry : batch.entries) {
            const auto least = canonical(entry.puzzle);
            if (!least) {
                report(results, batch, entry, i18n::describe(words, least.error()));
                results.exit = Exit::unusable;
            }
            const bool usable = least && !entry.problem;
            if (usable && distinct && !seen.insert(to_text(*least)).second) continue;
            results.output.append(usable ? to_text(distinct ? entry.puzzle : *least) : "invalid") += '\n';
            add_kept_text(results, batch, entry);
        }
    };
    return for_each_batch(distinct ? arguments.in_one_thread() : arguments, setting_batch_size, write);
}

Exit run_minimize(const Arguments& arguments) {
    const solve::Options options = solve_options(arguments);
    const auto write = [&](const formats::Entry& entry, const solve::Answer& answer, Results& results) {
        const bool unique = answer.verdict() == solve::Verdict::unique;
        if (const auto least = unique ? coach::minimized(entry.puzzle, {.guesses = options.budget}) : std::nullopt) {
            append_text(results.output, *least);
        } else {
            results.output += solve::id_of(unique ? solve::Verdict::undecided : answer.verdict());
            results.exit = std::max(results.exit, Exit::not_unique);
        }
        results.output += '\n';
    };
    return for_each_batch(arguments, setting_batch_size, solving(options, write));
}

}  // namespace

Command canonical_command() {
    return {
        "canonical",
        "[FILE...]",
        Message("Write the one form that a puzzle shares with all its rearrangements"),
        Message("It is the least text that renaming digits, reordering lines and swapping rows with columns can give."),
        {"echo 2...1.4.3..4..23 | sudoku canonical", "sudoku canonical --distinct --keep-text collection.txt"},
        {{"distinct", nullptr, Message("write only the first puzzle of each form, as it was given")},
         keep_text_flag,
         threads_flag},
        run_canonical};
}

Command minimize_command() {
    return {"minimize",
            "[FILE...]",
            Message("Take out every clue that a puzzle can spare"),
            Message("A puzzle without exactly one solution gives none, multiple or undecided, and exit status 1."),
            {"sudoku generate --stars 1 | sudoku minimize | sudoku rate"},
            {added_variant_flag, keep_text_flag, budget_flag, threads_flag},
            run_minimize};
}

}  // namespace sudoku::cli
