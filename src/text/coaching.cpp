#include "sudoku/text/coaching.hpp"

#include <fmt/core.h>

#include "lists.hpp"
#include "sudoku/text/steps.hpp"
#include "sudoku/text/techniques.hpp"

namespace sudoku::text {

Outcome describe(const game::Game& game, const coach::Diagnosis& diagnosis) {
    using Kind = coach::Diagnosis::Kind;
    switch (diagnosis.kind) {
        case Kind::solvable:
            return {"So far, so good.",
                    diagnosis.unique
                        ? "This position is still solvable."
                        : "This position is still solvable. The puzzle has several solutions, and any of them counts."};
        case Kind::solved: return describe(game, game::Turn());
        case Kind::mistaken:
            return {"Something is wrong.",
                    fmt::format("{} this position has no solution. The puzzle itself is sound.",
                                first_clash(game.grid()) ? "Digits clash, so" : "No digits clash, but")};
        case Kind::broken_puzzle:
            return {"This puzzle has no solution.", "The fault is in its clues, not in your moves."};
        case Kind::undecided: break;
    }
    return {"Undecided.", "This puzzle takes more work to check than the site allows."};
}

Outcome rewound() {
    return {"", "Went back to before the first wrong move. Redo brings your moves back."};
}

Outcome nudge(const game::Game& game, const coach::Hint& hint) {
    if (hint.kind != coach::Hint::Kind::step) return describe(game, hint);
    return {"Hint.", where_to_look(game.shape(), hint.step)};
}

Outcome describe(const game::Game& game, const coach::Hint& hint) {
    const Shape& shape = game.shape();
    const CellSet& wrong = hint.diagnosis.wrong;
    switch (hint.kind) {
        case coach::Hint::Kind::step:
            return {std::string(technique_name(hint.step.technique)) + '.', describe(shape, hint.step)};
        case coach::Hint::Kind::lost_candidate:
            return {"A mistake comes first.",
                    fmt::format("You struck {} out of {}, but it cannot be ruled out there.",
                                symbol_of(hint.candidate.digit), cell_name(shape, hint.candidate.cell))};
        case coach::Hint::Kind::no_step:
            return {"No hint.",
                    hint.diagnosis.unique
                        ? "The next step is beyond the techniques known here. You can reveal a cell instead."
                        : "This puzzle has several solutions, and no digit is forced now. Choose one that fits."};
        case coach::Hint::Kind::see_diagnosis: break;
    }
    if (wrong.empty()) return describe(game, hint.diagnosis);
    const auto entry = [&](Cell cell) {
        return fmt::format("the {} in {}", symbol_of(game.grid()[cell]), cell_name(shape, cell));
    };
    return {"A mistake comes first.", fmt::format("There is no solution with {}.", listed(wrong, entry, "or"))};
}

Outcome applied(const game::Game& game, const coach::Hint& hint) {
    if (game.solved()) return describe(game, game::Turn());
    if (hint.kind == coach::Hint::Kind::step) return {"Applied.", conclusion(game.shape(), hint.step) + '.'};
    return {"", "The mistake is put right."};
}

}  // namespace sudoku::text
