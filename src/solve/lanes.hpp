#pragma once

#include <array>
#include <span>

#include "guess.hpp"
#include "sudoku/solve/solve.hpp"
#include "sweep.hpp"

namespace sudoku::solve {

/// Searches as many 9x9 puzzles at once as `Words` has lanes. A sweep advances them all; only a lane that is stuck or
/// broken gets attention of its own, and one that finishes takes the next puzzle at once.
template <class Words>
class Lanes {
public:
    Lanes(std::span<const Query> queries, std::span<Answer> answers, const Options& options)
        : queries_(queries), answers_(answers), options_(options) {}

    /// Leaves the answers for other layouts as they are.
    void run() {
        for (int lane = 0; lane < lane_count; ++lane) load_next(lane);
        while (busy_ != 0) {
            const Findings<Words> findings = sweep(board_);
            const Words stuck = ~band::where_any(findings.progress | findings.broken);
            const Words undecided = (board_.decided[0] & board_.decided[1] & board_.decided[2]) ^ band::all_cells;
            const unsigned broken = lanes_with(findings.broken) & busy_;
            const unsigned guessing = lanes_with(stuck & undecided) & busy_;
            const unsigned solved = ~lanes_with(findings.progress | undecided) & busy_ & ~broken;
            if (guessing != 0) guess(stuck, guessing, findings.pairs);
            for (const int lane : LaneSet::from_bits(broken)) backtrack(lane);
            for (const int lane : LaneSet::from_bits(solved)) count_solution(lane);
        }
    }

private:
    static constexpr int lane_count = sizeof(Words) / sizeof(band::Word);
    using LaneSet = WordSet<unsigned, 0>;

    /// The search of one lane. Each guess decides a cell, which bounds the depth.
    struct Search {
        Answer* answer = nullptr;
        std::uint64_t give_up_at = 0;  ///< A number of guesses.
        int depth = 0;
        std::array<LaneBoard, 81> alternatives;  ///< For each guess on the way, the position if it is wrong.
    };

    /// A bit for each lane that has any cell.
    static unsigned lanes_with(Words cells) {
        Words bits;
        for (int lane = 0; lane < lane_count; ++lane) bits[lane] = 1U << lane;
        bits &= band::where_any(cells);
        unsigned lanes = 0;
        for (int lane = 0; lane < lane_count; ++lane) lanes |= bits[lane];
        return lanes;
    }

    static void read_lane(const Board<Words>& board, int lane, LaneBoard& position) {
#pragma GCC unroll 3
        for (int b = 0; b < 3; ++b) position.decided[b] = board.decided[b][lane];
#pragma GCC unroll 9
        for (int digit = 0; digit < 9; ++digit) {
#pragma GCC unroll 3
            for (int b = 0; b < 3; ++b) position.open[digit][b] = board.open[digit][b][lane];
        }
    }

    void write_lane(int lane, const LaneBoard& position) {
        for (int b = 0; b < 3; ++b) word(board_.decided[b], lane) = position.decided[b];
        for (int digit = 0; digit < 9; ++digit) {
            for (int b = 0; b < 3; ++b) word(board_.open[digit][b], lane) = position.open[digit][b];
        }
    }

    static band::Word& word(Words& words, int lane) { return reinterpret_cast<band::Word*>(&words)[lane]; }

    void load_next(int lane) {
        while (next_ < queries_.size() && !fits_lanes(*queries_[next_].puzzle)) ++next_;
        busy_ &= ~(1U << lane);
        if (next_ == queries_.size()) return;
        busy_ |= 1U << lane;
        Search& search = searches_[lane];
        search.answer = &answers_[next_];
        search.answer->count = search.answer->guesses = 0;
        search.answer->gave_up = false;
        search.give_up_at = options_.budget;
        search.depth = 0;
        write_lane(lane, starting_position(queries_[next_++]));
    }

    void backtrack(int lane) {
        Search& search = searches_[lane];
        if (search.depth == 0) return load_next(lane);
        write_lane(lane, search.alternatives[--search.depth]);
    }

    void count_solution(int lane) {
        Search& search = searches_[lane];
        Answer& answer = *search.answer;
        if (answer.count++ == 0 && options_.wants_solution) {
            LaneBoard position;
            read_lane(board_, lane, position);
            write_solution(position, answer.solution);
        }
        search.give_up_at = answer.guesses + options_.budget;
        if (answer.count == options_.limit) {
            load_next(lane);
        } else {
            backtrack(lane);
        }
    }

    /// Guesses in the `lanes` where the sweep made no progress; `stuck` has them as a vector mask. It prefers a cell
    /// with two candidates, then one with three.
    void guess(Words stuck, unsigned lanes, const Bands<Words>& pairs) {
        Bands<Words> undecided;
        Bands<Words> choices;
        for (int b = 0; b < 3; ++b) {
            undecided[b] = board_.decided[b] ^ band::all_cells;
            choices[b] = undecided[b] & stuck;
        }
        prefer(choices, pairs);
        const unsigned without_pairs = lanes & ~lanes_with(pairs[0] | pairs[1] | pairs[2]);
        if (without_pairs != 0) prefer(choices, cells_with_three_candidates(board_));
        Board<Words> otherwise;
        split(board_, otherwise, best_cell(choices, undecided), pairs);

        for (const int lane : LaneSet::from_bits(lanes)) {
            Search& search = searches_[lane];
            if (search.answer->guesses == search.give_up_at) {
                search.answer->gave_up = true;
                load_next(lane);
                continue;
            }
            ++search.answer->guesses;
            read_lane(otherwise, lane, search.alternatives[search.depth++]);
        }
    }

    Board<Words> board_{};
    std::span<const Query> queries_;
    std::span<Answer> answers_;
    Options options_;
    std::size_t next_ = 0;  ///< The first query that no lane has taken.
    unsigned busy_ = 0;     ///< A bit for each lane that has a puzzle.
    std::array<Search, lane_count> searches_;
};

}  // namespace sudoku::solve
