#include "step_text.hpp"

#include "sudoku/logic/wording.hpp"

namespace sudoku::cli {

void append_step(std::string& out, int number, const Ruleset& rules, const logic::Step& step, bool in_eureka) {
    constexpr std::size_t indent = 4;
    std::string reasoning = in_eureka ? logic::eureka(rules.layout(), step) : "";
    const bool listed = reasoning.empty() && std::holds_alternative<logic::Proof>(step.evidence);
    if (reasoning.empty() && !listed) reasoning = logic::describe(words, rules, step);
    out += words("{number}. {technique} ({rating}). {reasoning}", number, logic::technique_name(words, *step.technique),
                 logic::rating_number(step.rating), reasoning);
    if (listed) {
        if (out.ends_with(' ')) out.pop_back();
        for (const logic::Part& part : logic::reasoning(words, rules, step))
            out.append(1, '\n')
                .append(indent * static_cast<std::size_t>(part.depth + 1), ' ')
                .append(logic::numbered(words, part));
    }
    out += '\n';
}

}  // namespace sudoku::cli
