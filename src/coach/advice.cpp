#include "coach/advice.h"

namespace wordle::coach {

Intake quickIntake(const Selection &possible)
{
    constexpr qsizetype answers = 16'384;
    return {answers, possible.size() > answers ? 2 * answers : 8 * answers};
}

std::vector<Round> quickRounds(const Position &position)
{
    // A round takes about as long with few answers and many openings as the other way round.
    const std::size_t answers = position.answers().size();
    const auto openings = [answers](std::size_t answersInAll, std::size_t least, std::size_t most) {
        return std::clamp(answersInAll / answers, least, most);
    };
    const auto round = [](std::size_t count, std::size_t width, std::size_t shortlist, Work work) {
        return Round{count, {width, shortlist, work / Work(count)}};
    };
    const std::size_t width = position.rule() == Rule::Free ? 8 : 24;
    return {round(openings(14'000, 3, 60), 1, 300, 100'000'000),
            round(openings(2'000, 2, 24), width, answers > 1000 ? 1000 : 16'000, 100'000'000)};
}

std::optional<Opening> advise(const Position &position, const Planner &planner, int percentAtEnd)
{
    if (position.answers().empty())
        return std::nullopt;
    constexpr std::size_t workToChoose = 10'000'000;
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
