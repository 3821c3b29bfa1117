#pragma once

#include <vector>

#include "consequences.hpp"
#include "logic/finders/finder.hpp"

namespace sudoku::logic {

/// One kind of forcing chain.
struct Forcing {
    const Technique* technique;
    Rating lowest;
    Reasoning reasoning;
    bool by_cases = true;         ///< Besides by contradiction.
    bool within_a_chain = false;  ///< Then only eliminations are of use.
};

struct Forced {
    Step step;
    int links = 0;  ///< With those of the proofs within it.
};

/// The shortest proof of each fact, shortest first; or, unless `findings` keeps all, just one. It adds none of them.
std::vector<Forced> forced_steps(const Position& position, const Forcing& forcing, Findings& findings);

}  // namespace sudoku::logic
