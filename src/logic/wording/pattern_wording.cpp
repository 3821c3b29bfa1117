#include "explainer.hpp"

namespace sudoku::logic {

std::string Explainer::sight_of(Digit digit, const CellSet& seen) const {
    CellSet losers;
    for (const Candidate candidate : step_.eliminations) {
        if (candidate.digit == digit && layout_.peers(candidate.cell).includes(seen)) losers.insert(candidate.cell);
    }
    return losers.size() == 1 ? words("The cell {cell} sees {seen}.", all_of(losers), all_of(seen))
                              : words("The cells {cells} each see {seen}.", all_of(losers), all_of(seen));
}

void Explainer::add_sights(Sentences& text, const DigitPlaces& places) const {
    for (const auto& [digit, cells] : places) {
        text.push_back(words("One way or another, {digit} is in {cells}.", symbol_of(digit), any_of(cells)));
        text.push_back(sight_of(digit, cells));
    }
}

Sentences Explainer::operator()(const Single& single) const {
    const char digit = symbol_of(single.candidate.digit);
    const std::string cell = name(single.candidate.cell);
    if (!single.house) return {words("Every digit but {digit} is ruled out for {cell}.", digit, cell)};
    if (single.kind == Single::Kind::last_cell)
        return {words("Only one cell of {house} is empty, and only {digit} is missing.", house(*single.house), digit)};
    return {words("The digit {digit} must go somewhere in {house}, and {cell} is the only cell there that can take it.",
                  digit, house(*single.house), cell)};
}

Sentences Explainer::operator()(const Intersection& meeting) const {
    const char digit = symbol_of(meeting.digit);
    // A chain may have ruled out some of the crossing too, by links that it has no need to tell.
    Sentences text = {
        within_chain_
            ? words("In {house}, {digit} fits only within {cover}.", house(meeting.base), digit, house(meeting.cover))
            : words("In {house}, {digit} fits only in {cells}.", house(meeting.base), digit, any_of(meeting.cells)),
        words("Wherever it goes, it is the {digit} of {cover} too, so the rest of {cover} cannot have one.", digit,
              house(meeting.cover))};
    if (meeting.left_one_place) {
        text.push_back(words("Without {cells}, {digit} has one place left in {house}.", all_of(meeting.barred), digit,
                             house(*meeting.left_one_place)));
    }
    return text;
}

Sentences Explainer::operator()(const Subset& subset) const {
    if (subset.kind == Subset::Kind::naked) {
        return {words("In {house}, {cells} have only the digits {digits} between them, so they use all of those up.",
                      house(subset.house), all_of(subset.cells), all_of(subset.digits))};
    }
    Sentences text = {
        words("In {house}, the digits {digits} fit only in {cells}, so those cells have no room for any other digit.",
              house(subset.house), all_of(subset.digits), all_of(subset.cells))};
    for (const Candidate placed : step_.placements) {
        text.push_back(words("Without {cells}, {digit} has one place left in {house}.", all_of(subset.barred),
                             symbol_of(placed.digit), house(subset.house)));
    }
    return text;
}

Sentences Explainer::operator()(const Fish& fish) const {
    if (!fish.fins.empty()) {
        return {
            words("In {bases}, {digit} fits only in {covers}, and in the fin {fins}.", houses(fish.bases),
                  symbol_of(fish.digit), houses(fish.covers), all_of(fish.fins)),
            words("If it is not in the fin, that gives {covers} their {digit}, and they cannot have one anywhere else.",
                  houses(fish.covers), symbol_of(fish.digit)),
            std::string(words("If it is in the fin, the cells that see all of the fin cannot have it.")),
            sight_of(fish.digit, fish.fins)};
    }
    return {words(
        "In {bases}, {digit} fits only in {covers}. That gives each of those its {digit}, so they cannot have one "
        "anywhere else.",
        houses(fish.bases), symbol_of(fish.digit), houses(fish.covers))};
}

std::vector<Part> Explainer::operator()(const StrongLinks& path) const {
    const char digit = symbol_of(path.digit);
    std::vector<Part> told;
    for (int i = 0; i < std::ssize(path.links); ++i) {
        const StrongLinks::Link& link = path.links[i];
        std::string text =
            i == 0 ? words("If the {digit} of {house} is not in {from}, it is in {to}.", digit, house(link.house),
                           any_of(link.from), any_of(link.to))
                   : words("Then {joint} has its {digit}, so that of {house} is not in {from} but in {to}.",
                           house(path.joints[i - 1]), digit, house(link.house), any_of(link.from), any_of(link.to));
        told.push_back({std::move(text), std::to_string(i + 1), i + 1});
    }
    Sentences moral;
    add_sights(moral, places_in_sight(step_.evidence));
    for (std::string& sentence : moral) told.push_back({std::move(sentence)});
    return told;
}

Sentences Explainer::pivot_cases(const Wing& wing) const {
    const auto& [struck, places] = wing.places.front();
    const DigitSet other = wing.digits - wing.linked - DigitSet{struck};
    const DigitSet own = places.contains(*wing.pivot) ? wing.digits : wing.linked | other;
    const auto forces = [&](DigitSet digit, const CellSet& pincer) {
        return words("If it is {digit}, then {cell}, which it sees, is not {digit} but {other}.", all_of(digit),
                     all_of(pincer), all_of(DigitSet{wing.places.front().first}));
    };
    Sentences text = {words("The cell {cell} is {digits}.", name(*wing.pivot), any_of(own)),
                      forces(wing.linked, {wing.tip}), forces(other, wing.body - CellSet{*wing.pivot})};
    add_sights(text, wing.places);
    return text;
}

Sentences Explainer::operator()(const Wing& wing) const {
    if (wing.pivot) return pivot_cases(wing);
    Sentences text = {one_digit_to_spare({wing.house, wing.body, wing.digits})};
    if (wing.linked.single()) {
        text.push_back(
            words("The cell {tip} is {linked} or {other}. It sees each {linked} of theirs, so if it is {linked}, they "
                  "need all their other digits, {other} among them.",
                  name(wing.tip), symbol_of(wing.linked.front()), symbol_of(wing.places.front().first)));
    } else {
        text.push_back(
            words("The cell {tip} is {digits}, and sees each place of theirs for either. It takes one of the two "
                  "away, so they need all their other digits.",
                  name(wing.tip), any_of(wing.linked)));
    }
    add_sights(text, wing.places);
    return text;
}

Sentences Explainer::operator()(const DeadlyPattern& pattern) const {
    const std::string danger =
        pattern.kind == DeadlyPattern::Kind::loop
            ? words("If {cells} held only {digits}, the two digits could swap and the puzzle would have two solutions.",
                    all_of(pattern.cells), all_of(pattern.digits))
            : words(
                  "But for extra candidates in {cells}, every open cell would have two candidates and every digit two "
                  "places, and the puzzle could not have just one solution.",
                  all_of(pattern.cells_with_extras));
    const std::string odd = any_of(pattern.cells_with_extras);
    std::string escape;
    switch (pattern.escape) {
        case DeadlyPattern::Escape::extra_digit:
            escape = words("The only way out is for {cells} to be {digits}.", odd, any_of(pattern.escape_digits));
            break;
        case DeadlyPattern::Escape::subset:
            escape = words(
                "So {cells} takes one of its extra candidates. Together with {partners}, that uses up {digits} in "
                "{house}.",
                odd, all_of(pattern.partners), all_of(pattern.escape_digits), house(*pattern.house));
            break;
        case DeadlyPattern::Escape::locked_digit:
            escape =
                words("The {digit} of {house} is in {cells}, and the other of the two must take an extra candidate.",
                      all_of(pattern.escape_digits), house(*pattern.house), odd);
            break;
    }
    Sentences text = {danger, escape};
    if (!pattern.filled.empty())
        text.insert(text.begin(),
                    words("What stands in {cells} was worked out, and is no clue.", all_of(pattern.filled)));
    if (pattern.escape == DeadlyPattern::Escape::extra_digit && pattern.cells_with_extras.size() > 1)
        text.push_back(sight_of(pattern.escape_digits.front(), pattern.cells_with_extras));
    return text;
}

Sentences Explainer::operator()(const AlignedCells& aligned) const {
    const Candidate example = step_.eliminations.front();
    std::string text = words(
        "Try the digits of {cells} together. With {digit} in {cell}, every choice repeats a digit among cells that see "
        "each other, or leaves no candidate for {watchers}.",
        all_of(aligned.cells), symbol_of(example.digit), name(example.cell), any_of(aligned.watchers));
    if (step_.eliminations.size() > 1) words.append(text, words("The same goes for the other digits struck out here."));
    return {text};
}

}  // namespace sudoku::logic
