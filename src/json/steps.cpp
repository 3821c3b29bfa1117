#include "sudoku/json/steps.hpp"

#include "sudoku/core/notation.hpp"
#include "sudoku/text/steps.hpp"

namespace sudoku::json {
namespace {

Json array_of(const auto& items, const auto& convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

std::string unit_id(const Shape& shape, Unit unit) {
    return "rcb"[static_cast<int>(shape.kind(unit))] + std::to_string(shape.index(unit) + 1);
}

Json link_json(const Shape& shape, const logic::Link& link) {
    Json object = {
        {"candidate", candidate_name(shape, link.candidate)}, {"holds", link.holds}, {"because", link.causes}};
    if (link.unit) object["unit"] = unit_id(shape, *link.unit);
    return object;
}

}  // namespace

Json cell_names(const Shape& shape, const CellSet& cells) {
    return array_of(cells, [&](Cell cell) { return cell_name(shape, cell); });
}

Json of(const Shape& shape, const logic::Step& step) {
    const auto candidate = [&](Candidate each) { return candidate_name(shape, each); };
    const auto unit = [&](Unit each) { return unit_id(shape, each); };
    const auto chain = [&](const logic::Chain& links) {
        return array_of(links, [&](const logic::Link& link) { return link_json(shape, link); });
    };
    return {{"technique", logic::info(step.technique).id},
            {"rating", step.rating / 10.0},
            {"place", array_of(step.placements, candidate)},
            {"remove", array_of(step.eliminations, candidate)},
            {"text", text::describe(shape, step)},
            {"digits", array_of(step.digits, [](Digit digit) { return std::string(1, symbol_of(digit)); })},
            {"cells", cell_names(shape, step.cells)},
            {"units", array_of(step.units, unit)},
            {"covers", array_of(step.covers, unit)},
            {"groups", array_of(step.groups, [&](const CellSet& group) { return cell_names(shape, group); })},
            {"chains", array_of(step.chains, chain)}};
}

Json of(const logic::Assessment& assessment) {
    return {{"rating", assessment.rating / 10.0},
            {"at_least", !assessment.solved()},
            {"stars", assessment.stars()},
            {"hardest", assessment.hardest ? Json(logic::info(*assessment.hardest).id) : Json()}};
}

}  // namespace sudoku::json
