#include "api_support.hpp"
#include "json_body.hpp"
#include "sudoku/core/breach.hpp"
#include "sudoku/core/notation.hpp"
#include "sudoku/core/typed_text.hpp"
#include "sudoku/generate/bank.hpp"
#include "sudoku/i18n/phrases.hpp"
#include "sudoku/play/wording.hpp"
#include "sudoku/rules/puzzle_text.hpp"
#include "sudoku/rules/wording.hpp"
#include "sudoku/service/steps_json.hpp"
#include "web/game/new_game.hpp"
#include "web/routes.hpp"
#include "web/site/error_page.hpp"

namespace sudoku::web {
namespace {

using json::Json;

/// What it returns counts only if the fields have no fault.
using Call = Json(const Visit& visit, Fields& fields);

Json solve_call(const Visit& visit, Fields& fields) {
    fields.require("puzzle");
    const std::optional<Grid> puzzle = fields.grid("puzzle");
    if (!puzzle) return {};
    const solve::Answer answer = solve::solve(*puzzle, visit.budget().solving());
    Json result = {{"solutions", solve::id_of(answer.verdict())}};
    if (answer.count > 0) result["solution"] = cells_text(answer.solution);
    if (const auto clash = first_clash(*puzzle))
        result["clashes"] = json::cell_names(puzzle->layout(), {clash->first.cell, clash->second.cell});
    return result;
}

Json rate_call(const Visit& visit, Fields& fields) {
    fields.require("puzzle");
    const std::optional<Grid> puzzle = fields.grid("puzzle");
    if (!puzzle) return {};
    const coach::Appraisal appraisal = coach::appraise(*puzzle, visit.budget());
    Json result = {{"solutions", solve::id_of(appraisal.answer.verdict())},
                   {"rating", nullptr},
                   {"at_least", false},
                   {"stars", nullptr},
                   {"hardest", nullptr}};
    if (appraisal.assessment) result.update(json::of(*appraisal.assessment));
    return result;
}

Json count_call(const Visit& visit, Fields& fields) {
    constexpr int highest_prompt_limit = 1000;
    fields.require("puzzle");
    const Grid puzzle = fields.grid("puzzle").value_or(Grid());
    solve::Options options = visit.budget().solving();
    options.limit = fields.number("limit", 1, visit.site.unhurried ? INT32_MAX : highest_prompt_limit).value_or(2);
    if (fields.fault()) return {};
    const solve::Answer answer = solve::solve(puzzle, options);
    return {{"count", answer.count}, {"at_least", answer.gave_up || answer.count == options.limit}};
}

Json explain_call(const Visit& visit, Fields& fields) {
    fields.require("puzzle");
    const std::optional<Grid> puzzle = fields.grid("puzzle");
    if (!puzzle) return {};
    Json steps = Json::array();
    const auto add_step = [&](const logic::Position& position, const logic::Step& step) {
        steps.push_back(json::of(visit.words, position.rules(), step));
    };
    const coach::Appraisal appraisal = coach::appraise(*puzzle, visit.budget(), add_step);
    return json::explanation(*puzzle, appraisal, std::move(steps));
}

/// The player's digits from `grid`, without the candidates that `remove` lists.
logic::Position read_position(const Visit& visit, Fields& fields, const Grid& puzzle) {
    const Catalog& words = visit.words;
    const Grid grid = fields.grid("grid").value_or(puzzle);
    if (grid.size() != puzzle.size() || !cells_that_differ(puzzle, grid).empty()) {
        fields.reject("grid", words("it must have the puzzle's size and all of its clues"));
        return logic::Position(puzzle);
    }
    logic::Position position(grid.under(puzzle.rules()), puzzle);
    for (const auto part : std::views::split(visit.field("remove"), ',')) {
        const std::string_view name = trim({part.begin(), part.end()});
        if (const std::optional<Candidate> candidate = parse_candidate_name(puzzle.layout(), name)) {
            position.remove(*candidate);
        } else if (!name.empty()) {
            fields.reject("remove", words("{name} is no candidate of this puzzle, such as r2c3=4",
                                          i18n::start_in_quotes(words, name)));
        }
    }
    return position;
}

/// As the fields of the next request.
Json position_fields(const logic::Position& position) {
    std::string removed;
    for (const Candidate candidate : coach::removed_from(position))
        removed.append(removed.empty() ? "" : ",").append(candidate_name(position.layout(), candidate));
    return {{"grid", cells_text(position.grid())}, {"remove", removed}};
}

Json steps_call(const Visit& visit, Fields& fields) {
    fields.require("puzzle");
    const Grid puzzle = fields.puzzle().value_or(Grid());
    const logic::Position position = read_position(visit, fields, puzzle);
    const auto technique_in = [&](std::string_view name) {
        const auto technique = fields.choice(name, logic::techniques, &logic::Technique::id);
        return technique ? logic::technique_with_id(technique->id) : nullptr;
    };
    const coach::StepQuery query{technique_in("technique"), technique_in("after")};
    if (fields.fault()) return {};
    const solve::Answer answer = solve::solve(puzzle, visit.budget().solving());
    return json::of(visit.words, puzzle, coach::survey(position, answer, visit.budget(), query));
}

Json hint_call(const Visit& visit, Fields& fields) {
    const Catalog& words = visit.words;
    fields.require("puzzle");
    const Grid puzzle = fields.puzzle().value_or(Grid());
    const logic::Position position = read_position(visit, fields, puzzle);
    if (fields.fault()) return {};

    const Layout& layout = puzzle.layout();
    const coach::Advice advice = coach::advise(puzzle, position, visit.budget());
    Json result = {{"kind", advice.kind_id()}, {"text", play::describe(words, advice.game, advice.hint).whole(words)}};
    if (!advice.mistakes.empty()) result["cells"] = json::cell_names(layout, advice.mistakes);
    if (advice.hint.kind == coach::Hint::Kind::step) result["step"] = json::of(words, puzzle.rules(), advice.hint.step);
    if (advice.revealed) result["revealed"] = candidate_name(layout, *advice.revealed);
    result["next"] = position_fields(advice.next);
    return result;
}

Json generate_call(const Visit& visit, Fields& fields) {
    const std::uint64_t seed = fields.seed().value_or(visit.site.new_seed());
    const std::optional<int> count = fields.number("count", 1, largest_set);
    const generate::Order order = read_detailed_order(visit, fields);
    if (fields.fault()) return {};
    Json puzzles = Json::array();
    for (const generate::Puzzle& puzzle :
         generate::make_set_promptly(order, seed, count.value_or(1), visit.interruption)) {
        Json made = {{"puzzle", to_text(puzzle.clues)},
                     {"solution", cells_text(puzzle.solution)},
                     {"seed", std::to_string(seed)}};
        made.update(json::of(logic::assess(logic::Position(puzzle.clues), visit.budget().reasoning(true))));
        puzzles.push_back(std::move(made));
    }
    if (std::ssize(puzzles) < count.value_or(1)) {
        reject_as_too_rare(visit, fields, puzzles.empty() ? hardest_term(visit) : "count");
        return {};
    }
    Json result = puzzles.front();
    if (count) result["puzzles"] = std::move(puzzles);
    return result;
}

std::string_view verdict_id(const game::Turn& turn) {
    using Kind = game::Ruling::Kind;
    switch (turn.kind == game::Turn::Kind::nothing_filled ? Kind::no_change : turn.ruling.kind) {
        case Kind::legal: break;
        case Kind::clash: return "clash";
        case Kind::occupied: return "occupied";
        case Kind::off_board: return "off-board";
        case Kind::no_change: return "no-change";
        case Kind::not_in_mode: return "not-in-mode";
        case Kind::list_full: return "list-full";
    }
    return "legal";
}

std::string_view breach_id(const Ruleset& rules, const Breach& breach) {
    if (breach.house != no_house) return rules::house_kind_id(rules, breach.house);
    return breach.kind == Breach::Kind::wrong_sum ? "sum" : breach.source->rule->part_id;
}

Json move_call(const Visit& visit, Fields& fields) {
    const Catalog& words = visit.words;
    fields.require("puzzle");
    const Grid puzzle = fields.puzzle().value_or(Grid());
    auto [game, fault] = game::replay(puzzle, visit.field("moves"), fields.mode().value_or(game::Mode::classic));
    if (fault) fields.keep({"moves", play::describe(words, *fault)});
    const Layout& layout = game.layout();
    const std::optional<Cell> cell = fields.cell(layout);
    const bool erases = visit.field("digit") == "0" && game.mode() != game::Mode::classic;
    const std::optional<Digit> digit = erases ? blank : typed_digit(layout, visit.field("digit"));
    if (!digit) fields.reject_value("digit", i18n::digit_range(words, layout.size()));
    if (fields.fault()) return {};

    const game::Move move{cell.value(), digit.value(), erases ? game::Move::Kind::erase : game::Move::Kind::place};
    const game::Turn turn = game::play_together(game, {&move, 1});
    Json rules_broken = Json::array();
    for (const Breach& breach : turn.ruling.breaches) rules_broken.push_back(breach_id(game.rules(), breach));
    return {{"verdict", verdict_id(turn)},
            {"clashes", rules_broken},
            {"cells", json::cell_names(layout, turn.ruling.rivals)},
            {"moves", game::encode_history(game)},
            {"grid", to_text(game.grid())},
            {"solved", game.solved()},
            {"text", play::describe(words, game, turn).whole(words)}};
}

// The members of a JSON body join the query's fields, and from there on all is read alike.
http::Response answer_call(const Visit& visit, Call* call) {
    const http::Request& request = visit.request;
    const bool has_json = request.method == "POST" && http::media_type(request.content_type) == "application/json";
    Fields body(visit);
    const JsonMembers members = has_json ? read_json_members(request.body, visit.words, body) : JsonMembers();
    if (body.fault()) return refuse(visit, *body.fault());

    std::vector<http::Form::Field> all(visit.form.fields().begin(), visit.form.fields().end());
    for (const auto& [name, value] : members) all.push_back({name, value});
    const http::Form form(std::move(all));
    const Visit joined(visit.site, request, form, visit.interruption);
    Fields fields(joined);
    const Json result = call(joined, fields);
    return fields.fault() ? refuse(joined, *fields.fault()) : api_response(joined, result.dump() + '\n');
}

}  // namespace

http::Response api_solve(const Visit& visit) {
    return answer_call(visit, solve_call);
}

http::Response api_rate(const Visit& visit) {
    return answer_call(visit, rate_call);
}

http::Response api_count(const Visit& visit) {
    return answer_call(visit, count_call);
}

http::Response api_explain(const Visit& visit) {
    return answer_call(visit, explain_call);
}

http::Response api_steps(const Visit& visit) {
    return answer_call(visit, steps_call);
}

http::Response api_generate(const Visit& visit) {
    return answer_call(visit, generate_call);
}

http::Response api_hint(const Visit& visit) {
    return answer_call(visit, hint_call);
}

http::Response api_move(const Visit& visit) {
    return answer_call(visit, move_call);
}

http::Response api_description(const Visit& visit) {
    const std::string_view text = visit.site.assets.content_of("openapi.json");
    if (text.empty()) return refuse(visit, not_found);
    Json description = Json::parse(text);
    description["servers"] = Json::array({{{"url", visit.address("/api/v1").text()}}});
    return api_response(visit, description.dump(2) + '\n');
}

}  // namespace sudoku::web
