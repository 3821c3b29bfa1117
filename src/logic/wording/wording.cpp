#include "sudoku/logic/wording.hpp"

#include <algorithm>
#include <array>

#include "explainer.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/rules/wording.hpp"

namespace sudoku::logic {
namespace {

std::vector<Part> reasoning_that_names(HouseSet& named, const Catalog& words, const Ruleset& rules, const Step& step) {
    std::vector<Part> parts = Explainer(words, rules, step, named).parts();
    parts.push_back({words("So {conclusion}.", conclusion(words, rules.layout(), step))});
    return parts;
}

std::string as_paragraph(const Catalog& words, const std::vector<Part>& parts) {
    std::string text;
    for (const Part& part : parts) words.append(text, numbered(words, part));
    return text;
}

}  // namespace

std::string conclusion(const Catalog& words, const Layout& layout, const Step& step) {
    if (!step.placements.empty()) {
        return i18n::listed(words, step.placements, [&](Candidate each) {
            return words("{cell} is {digit}", cell_name(layout, each.cell), symbol_of(each.digit));
        });
    }
    std::array<DigitSet, max_cells> lost{};
    CellSet losers;
    for (const auto [cell, digit] : step.eliminations) {
        lost[cell].insert(digit);
        losers.insert(cell);
    }
    std::string clauses;
    while (!losers.empty()) {
        const DigitSet digits = lost[losers.front()];
        CellSet alike;
        for (const Cell cell : losers) {
            if (lost[cell] == digits) alike.insert(cell);
        }
        losers -= alike;
        const std::string cells = i18n::cell_list(words, layout, alike);
        const std::string ruled_out = i18n::digit_list(words, digits, i18n::Joint::any);
        const std::string clause = alike.size() == 1 ? words("{cell} cannot be {digits}", cells, ruled_out)
                                                     : words("{cells} cannot be {digits}", cells, ruled_out);
        clauses = clauses.empty() ? clause : words("{claims}; {next}", clauses, clause);
    }
    return clauses;
}

std::vector<Part> reasoning(const Catalog& words, const Ruleset& rules, const Step& step) {
    HouseSet named;
    return reasoning_that_names(named, words, rules, step);
}

std::vector<Part> Explainer::parts() const {
    std::vector<Part> all;
    const auto add_parts_of = [&](const auto& family) {
        for (auto& part : (*this)(family)) all.push_back(Part{std::move(part)});
    };
    std::visit(add_parts_of, step_.evidence);
    return all;
}

std::string numbered(const Catalog& words, const Part& part) {
    return part.number.empty() ? part.text : words("({number}) {sentence}", part.number, part.text);
}

std::string describe(const Catalog& words, const Ruleset& rules, const Step& step) {
    return as_paragraph(words, reasoning(words, rules, step));
}

Explanation explanation_of(const Catalog& words, const Ruleset& rules, const Step& step, int link) {
    Explanation told{.link_count = link_count(step.evidence)};
    if (told.link_count == 0) {
        told.caption = as_paragraph(words, reasoning_that_names(told.houses, words, rules, step));
        return told;
    }
    told.chain = reasoning(words, rules, step);
    told.eureka = eureka(rules.layout(), step);
    told.link = link <= told.link_count ? link : 0;
    if (told.link == 0) {
        told.caption = words("The chain below shows that {conclusion}.", conclusion(words, rules.layout(), step));
    } else {
        told.caption = numbered(words, *std::ranges::find(told.chain, told.link, &Part::link));
    }
    return told;
}

HouseSet houses_to_look_at(const Step& step) {
    const Outline outline = outline_of(step.evidence);
    HouseSet houses;
    if (!outline.found_by_houses) return houses;
    for (const House house : outline.houses) houses.insert(house);
    return houses;
}

std::string where_to_look(const Catalog& words, const Ruleset& rules, const Step& step) {
    const Layout& layout = rules.layout();
    if (const auto* proof = std::get_if<Proof>(&step.evidence))
        return words("Follow what hangs on {cell}.",
                     i18n::cell_list(words, layout, proof->chains.front().front().cells));
    if (const auto* sum = std::get_if<CageSum>(&step.evidence))
        return words("Look at {house}.", rules::short_name(words, layout, *rules.sum_at(sum->cells.front())->source));
    if (const auto* linked = std::get_if<LinkedCells>(&step.evidence))
        return words("Look at {house}.", rules::short_name(words, layout, *linked->pair.source));
    const Outline outline = outline_of(step.evidence);
    const std::string cells = i18n::cell_list(words, layout, outline.cells);
    const std::string houses = rules::house_list(words, rules, outline.houses);
    if (outline.found_by_houses && (outline.houses.size() == 1 || outline.digits.empty()))
        return words("Look at {house}.", houses);
    if (outline.found_by_houses)
        return words("Look at where {digit} fits in {houses}.", i18n::digit_list(words, outline.digits), houses);
    if (std::holds_alternative<Single>(step.evidence))
        return words("Look at which digits {cell} can still take.", cells);
    return words("Look at the candidates of {cells}.", cells);
}

std::string rating_number(Rating rating) {
    return std::to_string(rating / 10) + '.' + std::to_string(rating % 10);
}

std::string describe(const Catalog& words, const Assessment& assessment) {
    const std::string rating = rating_number(assessment.rating);
    const std::string stars = i18n::stars_phrase(words, assessment.stars());
    if (assessment.end == Assessment::End::beyond_techniques)
        return words("The next step is beyond the techniques known here. Rated at least {rating}: {stars}.", rating,
                     stars);
    if (assessment.end == Assessment::End::out_of_work)
        return words("The next step is beyond the work allowed. Rated at least {rating}: {stars}.", rating, stars);
    if (assessment.hardest == nullptr) return std::string(words("The grid is already complete."));
    return words("Rated {rating}: {stars}. Hardest technique: {technique}.", rating, stars,
                 technique_name(words, *assessment.hardest));
}

}  // namespace sudoku::logic
