#include "coach/explain.h"
#include "coach/search/advice.h"
#include "core/clues.h"

#include <QSet>

#include <cmath>

namespace wordle {

using namespace coach;

namespace {

/// Skill falls by a point for each hundredth of a guess that is lost against the best, on average.
int skillOf(const Opening &played, const Opening &best, const GameState &state)
{
    if (played.cost() <= best.cost())
        return 100;
    if (state.attempts() == 1)
        return 0;
    constexpr Cost guessesForLoss = 2;
    const Cost givenAway = inGuesses(played.cost(), guessesForLoss) - inGuesses(best.cost(), guessesForLoss);
    const double extra = double(givenAway) / double(state.answers().size());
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

WordSplit splitOf(Groups groups, int sizeWithSecret)
{
    double words = 0;
    double left = groups.couldWin ? -1 : 0;
    for (const int size : groups.sizes) {
        words += size;
        left += double(size) * size;
    }
    const auto listed = groups.sizes.begin() + std::min<qsizetype>(maxListed, std::ssize(groups.sizes));
    std::partial_sort(groups.sizes.begin(), listed, groups.sizes.end(), std::greater());
    return {int(groups.sizes.size()), QList<int>(groups.sizes.begin(), listed), sizeWithSecret, groups.couldWin,
            left / std::max(words, 1.0)};
}

/// Whether a clue was ignored on purpose, to test letters. Such a guess either scores well or is mostly new letters.
bool isProbe(const ReviewedGuess &row, const QList<MarkedGuess> &played, const Word &guess, int attemptsLeft)
{
    if (!row.ignored || row.split.groups == 1)
        return false;
    if (row.skill >= ReviewedGuess::goodSkill)
        return true;
    const Clues clues = gatherClues(played);
    const auto untried = std::ranges::count_if(QSet<Letter>(guess.begin(), guess.end()),
                                               [&](const Letter &letter) { return !clues.contains(letter); });
    return row.before > 2 && attemptsLeft > 1 && !row.tested.whether.isEmpty() && 2 * untried > guess.size();
}

/// Fills in the skill of the guess, the coach's choice and the alternatives.
void judgeChoice(const GameState &state, Advice advice, WordId chosen, int percentAtEnd, ReviewedGuess &row)
{
    row.skill = 100;
    auto &openings = advice.openings;
    if (openings.empty())
        return;
    std::vector played{chosen == openings.front().guess ? openings.front() : advice.planner.opening(chosen)};
    if (chosen != openings.front().guess)
        advice.planner.runRounds(played, quickRounds(state), percentAtEnd);
    const Opening &own = played.front();
    // The coach tries only the guesses that look best, so the player may have found a better one.
    if (own.cost() < openings.front().cost() && state.isEveryday(chosen))
        openings.insert(openings.begin(), own);
    const Opening &best = openings.front();
    row.coachChoice = state.spelling(best.guess);
    row.skill = skillOf(own, best, state);

    constexpr Cost secretsPerLoss = 20; // A smaller risk is not worth a warning.
    row.riskedLoss = lossesIn(best.cost()) == 0 && lossesIn(own.cost()) * secretsPerLoss >= std::ssize(state.answers());

    constexpr qsizetype maxAlternatives = 3;
    for (const Opening &other : openings) {
        const int skill = skillOf(other, best, state);
        if (other.guess == chosen || skill == 0)
            continue;
        const auto after = std::ranges::upper_bound(row.alternatives, skill, std::greater(), &Alternative::skill);
        row.alternatives.insert(after, {state.spelling(other.guess), skill, state.couldWin(other.guess)});
    }
    row.alternatives.resize(std::min(row.alternatives.size(), maxAlternatives));
}

/// A game part of the way through, with the words that are still possible.
struct Replay {
    Game game;
    Selection possible;

    void play(const Word &guess, Alphabet &alphabet)
    {
        if (game.play(guess))
            keepFitting(possible, game.guesses().last(), game.length(), alphabet);
    }
};

/// Judges the guess, and plays it.
ReviewedGuess reviewGuess(const CoachBrief &brief, Replay &replay, const Word &guess, Alphabet &alphabet,
                          Progress &progress, int percentAtEnd)
{
    const Replay before = replay;
    const QList<MarkedGuess> &played = before.game.guesses();
    replay.play(guess, alphabet);
    const bool won = guess == replay.game.secret();
    ReviewedGuess row{.before = int(before.possible.size()),
                      .after = int(replay.possible.size()),
                      .ignored = findViolation(Rule::Fit, played, guess),
                      .words = spellingsOf(won ? before.possible : replay.possible, brief)};

    const Letters letters = alphabet.lettersOf(guess);
    GameState state(brief, played, before.possible, quickSampleLimits(before.possible), alphabet, progress);
    const WordId chosen = state.include(letters);
    judgeChoice(state, advise(state, brief.threads, progress, percentAtEnd), chosen, percentAtEnd, row);

    Groups groups = groupsOf(before.possible, letters);
    row.luck = luckOf(groups, row.after, won);
    row.split = splitOf(std::move(groups), row.after);
    row.tested = testedLetters(state, guess, letters);
    row.isProbe = isProbe(row, played, guess, state.attempts());
    if (const Word choice = toWord(row.coachChoice, replay.game.language()); !choice.isEmpty()) {
        Replay coach = before;
        coach.play(choice, alphabet);
        row.coachSplit = splitOf(groupsOf(before.possible, alphabet.lettersOf(choice)), int(coach.possible.size()));
    }
    return row;
}

/// Plays the puzzle by the coach's own hints. While it follows the player's game, the rows already hold those.
Game playAsCoach(const CoachBrief &brief, Replay replay, const Game &reviewed, const QList<ReviewedGuess> &rows,
                 Alphabet &alphabet, Progress &progress)
{
    for (bool follows = true; !replay.game.isOver() && !progress.cancelled;) {
        const qsizetype turn = replay.game.guesses().size();
        follows = follows && turn < rows.size();
        Word guess;
        if (replay.possible.size() == 1) {
            guess = reviewed.secret();
        } else if (follows) {
            guess = toWord(rows[turn].coachChoice, reviewed.language());
        } else {
            const GameState state(brief, replay.game.guesses(), replay.possible, quickSampleLimits(replay.possible),
                                  alphabet, progress);
            if (const auto openings = advise(state, brief.threads, progress, 100).openings; !openings.empty())
                guess = state.word(openings.front().guess);
        }
        if (guess.size() != reviewed.length())
            break; // Only words that are never hinted are left.
        follows = follows && guess == reviewed.guesses()[turn].word;
        replay.play(guess, alphabet);
    }
    return replay.game;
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
    const Replay start{Game(game.puzzle()), Selection({brief.answers, outside}, game.length(), alphabet, progress)};
    Replay replay = start;
    for (const MarkedGuess &guess : game.guesses()) {
        const int percentAtEnd = int(100 * (result.guesses.size() + 1) / (game.guesses().size() + 1));
        result.guesses += reviewGuess(ofGame, replay, guess.word, alphabet, progress, percentAtEnd);
    }
    result.coachGame = playAsCoach(ofGame, start, game, result.guesses, alphabet, progress);
    addVerdict(result);
    progress.percent = 100;
    return result;
}

} // namespace wordle
