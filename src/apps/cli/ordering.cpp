#include "ordering.hpp"

#include <algorithm>
#include <cerrno>
#include <condition_variable>
#include <cstring>
#include <fstream>
#include <iostream>
#include <mutex>
#include <random>
#include <set>
#include <stdexcept>

#include "input.hpp"
#include "streams.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/generate/wording.hpp"
#include "sudoku/i18n/phrases.hpp"

namespace sudoku::cli {
namespace {

std::optional<generate::Range> read_range(const Arguments& arguments, std::string_view name,
                                          std::optional<generate::Range> (*parse)(std::string_view),
                                          std::string_view example) {
    const std::optional<std::string> given = arguments.text(name);
    if (!given) return std::nullopt;
    const std::optional<generate::Range> range = parse(*given);
    if (!range) throw arguments.wrong_value(name, words("a number or a rising range, such as {example}", example));
    return range;
}

generate::Pattern read_pattern(const std::string& file) {
    constexpr std::size_t longest_pattern = 8192;
    std::ifstream named;
    if (file != "-") named.open(file);
    std::istream& in = file == "-" ? std::cin : named;
    std::string content(longest_pattern, ' ');
    if (in) in.read(content.data(), longest_pattern);
    if (in.fail() && !in.eof()) throw std::runtime_error(i18n::located(file, 0, std::strerror(errno)));
    const std::optional<generate::Pattern> pattern = in.eof() ? generate::parse_pattern(content) : std::nullopt;
    if (!pattern)
        throw std::runtime_error(i18n::located(
            file, 0, words("a pattern is one whole grid, with x or a digit at each clue and a dot elsewhere")));
    return *pattern;
}

/// Lets runs draw from the bank in their own order, so that the puzzles do not depend on the threads.
class SharedBank {
public:
    SharedBank(const generate::Order& order, std::uint64_t seed) : draws_(order, seed) {}

    std::size_t stock() const { return draws_.stock(); }

    void begin(std::uint64_t run) {
        const std::scoped_lock lock(mutex_);
        undecided_.insert(run);
    }

    /// Every run ends with this, whether it needs a puzzle or not.
    std::optional<generate::Puzzle> end(std::uint64_t run, bool needs_puzzle) {
        std::unique_lock lock(mutex_);
        decided_.wait(lock, [&] { return !needs_puzzle || *undecided_.begin() == run; });
        undecided_.erase(run);
        decided_.notify_all();
        return needs_puzzle ? draws_.next() : std::nullopt;
    }

private:
    generate::BankDraws draws_;
    std::mutex mutex_;
    std::condition_variable decided_;
    std::set<std::uint64_t> undecided_;
};

struct Job {
    generate::Order order;
    std::uint64_t seed;
    std::uint64_t count;
    std::uint64_t attempts;
    bool may_use_bank;
    SharedBank bank{order, seed};
    std::uint64_t next_run = 0;
};

class RunWorker : public Worker {
public:
    RunWorker(Job& job, const PuzzleWriter& write)
        : job_(job), write_(write), length_(static_cast<std::uint64_t>(generate::run_length(job.order))) {}

    bool take() override {
        run_ = job_.next_run++;
        if (run_ * length_ >= job_.count) return false;
        job_.bank.begin(run_);
        return true;
    }

    void work(Results& results) override {
        std::uint64_t index = run_ * length_;
        const auto count = static_cast<int>(std::min(length_, job_.count - index));
        std::vector<generate::Puzzle> puzzles = generate::make_run(job_.order, job_.seed, run_, count, job_.attempts);
        const bool short_run = std::ssize(puzzles) < count;
        const bool may_draw = job_.may_use_bank && count == 1 && job_.bank.stock() > 0;
        const std::optional<generate::Puzzle> banked = job_.bank.end(run_, short_run && may_draw);
        if (short_run) {
            const std::string missed = words.plural("no such puzzle turned up in {count} attempt",
                                                    "no such puzzle turned up in {count} attempts", job_.attempts);
            if (!banked && may_draw)
                throw std::runtime_error(
                    words("{failure}, and this set already has all that the bank holds. Try a smaller --count, or more "
                          "--attempts",
                          missed));
            if (!banked)
                throw std::runtime_error(
                    words("{failure}; it is very rare or does not exist. Try more --attempts, or {advice}", missed,
                          generate::advice_on_rare(words, job_.order)));
            results.messages += message_line(words("note: {failure}, so this one is from the bank", missed));
            puzzles = {*banked};
        }
        for (const generate::Puzzle& puzzle : puzzles) write_(puzzle, index++, results);
        results.puzzles = puzzles.size();
        results.share_done = static_cast<double>(index) / static_cast<double>(job_.count);
    }

private:
    Job& job_;
    const PuzzleWriter& write_;
    std::uint64_t length_;
    std::uint64_t run_ = 0;
};

}  // namespace

std::vector<Flag> order_flags() {
    return {{"size", "N", Message("4, 6, 8, 9, 12 or 16 (9)")},
            {"stars", "N", Message("1 easy, 2 standard, 3 hard, 4 expert or 5 extreme (any)")},
            {"variant", "V", Message("diagonal, windoku, jigsaw or killer, or several joined by commas")},
            {"count", "N", Message("how many puzzles (1)")},
            {"seed", "N", Message("the same seed gives the same puzzles (a new one each time)")},
            {"symmetry", "S", Message("none, half-turn (the default), quarter-turn, mirror or diagonal")},
            {"technique", "T", Message("the hardest technique needed, such as x-wing")},
            {"rating", "R", Message("a rating or a range, such as 4.0-4.4")},
            {"clues", "N", Message("how many clues, or a range such as 24-26")},
            {"minimal", nullptr, Message("no clue to spare")},
            {"pattern", "FILE", Message("a grid with x or any digit where the clues must stand")},
            {"attempts", "N", Message("give up on a puzzle after this many, and never use the bank")},
            threads_flag};
}

generate::Order read_order(const Arguments& arguments) {
    generate::Order order{.size = static_cast<int>(arguments.number("size", 4, max_size).value_or(9))};
    if (const auto stars = arguments.number("stars", 1, logic::max_stars)) order.stars = static_cast<int>(*stars);
    if (const auto symmetry = arguments.choice("symmetry", generate::symmetries, generate::id_of))
        order.symmetry = *symmetry;
    if (const auto id = arguments.choice("technique", logic::technique_ids))
        order.technique = logic::technique_with_id(*id);
    order.kind = rules_asked(arguments);
    order.rating = read_range(arguments, "rating", generate::parse_rating_range, "4.0-4.4");
    order.clues = read_range(arguments, "clues", generate::parse_clue_range, "24-26");
    order.minimal = arguments.has("minimal");
    if (const std::optional<std::string> file = arguments.text("pattern")) {
        if (arguments.has("symmetry"))
            throw std::runtime_error(std::string(words("give either --pattern or --symmetry, not both")));
        order.pattern = read_pattern(*file);
        if (!arguments.has("size")) order.size = order.pattern->size;
    }
    if (const auto obstacle = generate::obstacle_to(order))
        throw std::runtime_error(generate::describe(words, order, *obstacle));
    return order;
}

bool orders_puzzles(const Arguments& arguments) {
    const bool makes_puzzles = std::ranges::any_of(order_flags(), [&](const Flag& flag) {
        // Beside files, a variant is a rule to add to their puzzles.
        if (flag.name == std::string_view("variant") && !arguments.files.empty()) return false;
        return flag.name != std::string_view("threads") && arguments.has(flag.name);
    });
    if (makes_puzzles && !arguments.files.empty())
        throw std::runtime_error(std::string(words("give either files or the flags that make puzzles, not both")));
    return makes_puzzles;
}

Exit for_each_new_puzzle(const Arguments& arguments, const PuzzleWriter& write) {
    const generate::Order order = read_order(arguments);
    std::random_device entropy;
    Job job{.order = order,
            .seed = arguments.number("seed", 0, UINT64_MAX).value_or(std::uint64_t{entropy()} << 32U | entropy()),
            .count = arguments.number("count", 1, INT64_MAX).value_or(1),
            .attempts = arguments.number("attempts", 1, INT64_MAX).value_or(generate::default_attempts(order)),
            .may_use_bank = !arguments.has("attempts")};
    return run_pipeline(arguments.threads(), [&] { return std::make_unique<RunWorker>(job, write); });
}

}  // namespace sudoku::cli
