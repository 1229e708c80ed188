#include "coach/advice.h"

#include <cmath>

namespace wordle {

using namespace coach;

namespace {

/// Skill falls by a point for each hundredth of a guess that is given away, on average.
int skillOf(const Opening &played, const Opening &best, const Position &position)
{
    if (played.cost() <= best.cost())
        return 100;
    if (position.attempts() == 1)
        return 0;
    constexpr Cost guessesForLoss = 2;
    const Cost givenAway = inGuesses(played.cost(), guessesForLoss) - inGuesses(best.cost(), guessesForLoss);
    const double extra = double(givenAway) / double(position.answers().size());
    // Full marks are for a guess that is as good as the best, not for one that rounds to it.
    return std::clamp(int(std::lround(100 * (1 - extra))), 0, 99);
}

/// The share of the possible secrets that would have left more words to find, and half of those that leave as many.
int luckOf(const Groups &groups, int after, bool won)
{
    qint64 all = 0;
    qint64 halves = 0;
    const int left = won ? 0 : after;
    const auto halvesFor = [left](int size) { return int(size > left) + int(size >= left); };
    for (const int size : groups.sizes) {
        all += size;
        halves += qint64(size) * halvesFor(size);
    }
    if (groups.couldWin) // The winning group holds one word, but leaves none to find.
        halves += halvesFor(0) - halvesFor(1);
    return int((100 * halves + all) / std::max<qint64>(1, 2 * all));
}

void judgeChoice(const CoachBrief &brief, Position &position, const Letters &guess, Progress &progress,
                 int percentAtEnd, ReviewedGuess &row)
{
    const WordId chosen = position.include(guess);
    const Planner planner(position, brief.threads, progress);
    const auto best = advise(position, planner, percentAtEnd);
    row.skill = 100;
    if (!best)
        return;
    row.coachChoice = position.spelling(best->guess);
    if (chosen == best->guess)
        return;
    std::vector played{planner.opening(chosen)};
    planner.hold(played, quickRounds(position), percentAtEnd);
    row.skill = skillOf(played.front(), *best, position);
    if (played.front().cost() < best->cost() && std::ranges::binary_search(position.suggestible(), chosen))
        row.coachChoice = position.spelling(chosen);
}

} // namespace

Review review(const CoachBrief &brief, const Game &game, Progress &progress)
{
    // The game knows its own length and attempts best, whatever the settings are now.
    CoachBrief ofGame = brief;
    ofGame.length = game.length();
    ofGame.attempts = game.puzzle().attempts;

    Review result;
    result.answerOutside = !brief.answers || !brief.answers->find(game.secret());
    const auto outside = std::make_shared<Dictionary>(game.language());
    if (result.answerOutside)
        outside->add(game.puzzle().secret);

    Alphabet alphabet;
    Selection possible({brief.answers, outside}, game.length(), alphabet, progress);
    QList<MarkedGuess> played;
    for (const MarkedGuess &guess : game.guesses()) {
        const Letters letters = alphabet.lettersOf(guess.word);
        ReviewedGuess row{.before = int(possible.size()), .ignored = breach(Rule::Fit, played, guess.word)};
        Position position(ofGame, played, possible, quickIntake(possible), alphabet, progress);
        judgeChoice(ofGame, position, letters, progress, int(100 * (played.size() + 1) / game.guesses().size()), row);

        const Groups groups = groupsOf(possible, letters);
        keepFitting(possible, guess, game.length(), alphabet);
        row.after = int(possible.size());
        row.luck = luckOf(groups, row.after, guess.word == game.secret());
        result.guesses += row;
        played += guess;
    }
    return result;
}

} // namespace wordle
