#include "coach/judge.h"
#include "coach/search/boards_advice.h"

namespace wordle::coach {
namespace {

/// The answers or the likely words of each board.
std::vector<Selection> wordsOn(const std::vector<Position> &positions, Selection Position::*words)
{
    std::vector<Selection> boards;
    boards.reserve(positions.size());
    for (const Position &position : positions)
        boards.push_back(position.*words);
    return boards;
}

} // namespace

Judgement judgeOnBoards(const CoachBrief &brief, const std::vector<Position> &positions, const Word &guess,
                        Alphabet &alphabet, Progress &progress, int percentAtEnd)
{
    const QList<MarkedGuess> &played = positions.front().played;
    if (positions.size() == 1)
        return judge(brief, positions.front(), guess, alphabet, progress, percentAtEnd);
    const std::vector<Selection> answers = wordsOn(positions, &Position::answers);
    if (playsAsOneBoard(answers, played.isEmpty()))
        return judge(briefForOneOf(brief, answers.size()), positions.front(), guess, alphabet, progress, percentAtEnd);

    GameState state(brief, played, answers, boardsSampleLimits(answers), alphabet, progress);
    const WordId own = state.include(alphabet.lettersOf(guess));
    const auto best = bestOnBoards(state, progress);
    progress.percent = percentAtEnd;
    if (!best)
        return {};
    Judgement result{state.spelling(*best), extraTriesOnBoards(state, own, *best)};
    const auto hasMoreLikely = [](const Position &position) {
        return position.likely.size() > position.answers.size();
    };
    if (result.extraTries == 0 || played.isEmpty() || std::ranges::none_of(positions, hasMoreLikely))
        return result;

    // As on one board, the player cannot know which likely words are answers, so the kinder comparison counts.
    const std::vector<Selection> likely = wordsOn(positions, &Position::likely);
    GameState wider(brief, played, likely, boardsSampleLimits(likely), alphabet, progress);
    const WordId widerOwn = wider.include(alphabet.lettersOf(guess));
    const WordId widerBest = wider.include(state.table().letters(*best));
    result.extraTries = std::min(result.extraTries, extraTriesOnBoards(wider, widerOwn, widerBest));
    return result;
}

} // namespace wordle::coach
