#include "coach/advice.h"

namespace wordle::coach {

Intake quickIntake(const Selection &possible)
{
    constexpr qsizetype answers = 16'384;
    if (possible.size() <= 2) // No other word can do better than these.
        return {answers, 0};
    return {answers, possible.size() > answers ? 2 * answers : 8 * answers};
}

std::vector<Round> quickRounds(const Position &position)
{
    // A round takes about as long with few answers and many openings as the other way round.
    const std::size_t answers = position.answers().size();
    const std::size_t many = std::clamp<std::size_t>(4000 / answers, 3, 40);
    const std::size_t few = std::clamp<std::size_t>(1000 / answers, 1, 12);
    const Round glance{many, {1, 300, 30'000'000 / Work(many)}};
    const Effort closely{position.rule() == Rule::Free ? 8U : 16U, 16'000, 40'000'000 / Work(few + 1)};
    if (few > 1)
        return {glance, {few, closely}};
    // Among so many answers the glance is a fair judge, but for the traps that it walks into.
    return {glance, {2, {8, 2000, closely.work}, true}};
}

std::optional<Opening> advise(const Position &position, const Planner &planner, int percentAtEnd)
{
    if (position.answers().empty())
        return std::nullopt;
    constexpr std::size_t workToChoose = 5'000'000;
    const std::size_t workPerGuess = (position.answers().size() + 200) * workPerMarking(position.table().length());
    const auto rounds = quickRounds(position);
    auto openings = planner.promising(rounds.front().openings, workToChoose / workPerGuess);
    planner.hold(openings, rounds, percentAtEnd);
    return openings.empty() ? std::nullopt : std::optional(std::move(openings.front()));
}

Groups groupsOf(const Selection &words, const Letters &guess)
{
    const Marker marker(guess);
    // For millions of words, a counter for every marking takes less room than numbering those that occur.
    const Marks markings = countOfMarkings(int(std::ranges::find(guess, LetterId(0)) - guess.begin()));
    const bool countsAll = words.size() > qsizetype(markings / 16);
    Numbering numbering;
    Groups groups{std::vector<int>(countsAll ? markings : words.size())};
    words.forEach([&](ListedWord, const Letters &word) {
        const Marks marks = marker.against(word);
        ++groups.sizes[countsAll ? marks : numbering.numberOf(marks)];
        groups.couldWin |= marks == markings - 1;
    });
    std::erase(groups.sizes, 0);
    return groups;
}

} // namespace wordle::coach
