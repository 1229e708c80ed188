#include "coach/review.h"

#include "coach/explain.h"
#include "coach/judge.h"
#include "coach/lesson.h"

#include <cmath>

namespace wordle {

using namespace coach;

namespace {

/// The game's puzzle. That of a solved game without a secret gets its last row as one.
Puzzle puzzleOf(const Game &game)
{
    Puzzle puzzle = game.puzzle();
    puzzle.secret = game.answer();
    if (!puzzle.secret.isEmpty())
        puzzle.length = 0;
    return puzzle;
}

/// A game knows its own terms best, whatever the settings are now.
CoachBrief briefFor(CoachBrief brief, const Game &game)
{
    brief.length = game.length();
    brief.attempts = game.puzzle().attempts;
    brief.rule = game.puzzle().rule;
    return brief;
}

/// A list of the game's answer alone if `list` lacks it, and else null.
DictionaryPtr answerOutside(const DictionaryPtr &list, const Game &game)
{
    const QString answer = puzzleOf(game).secrets().value(0);
    if (answer.isEmpty() || (list && list->find(toWord(answer, game.language()))))
        return nullptr;
    const auto outside = std::make_shared<Dictionary>(game.language());
    outside->add(answer);
    return outside;
}

Position startOf(const CoachBrief &brief, const Game &game, Alphabet &alphabet, const Progress &progress)
{
    const auto wordsOf = [&](const DictionaryPtr &list) {
        return Selection({list, answerOutside(list, game)}, game.length(), alphabet, progress);
    };
    return {{}, wordsOf(brief.answers), wordsOf(brief.likely)};
}

/// Returns how many answers are left to choose from.
int advance(Position &position, const MarkedGuess &guess, Alphabet &alphabet)
{
    const int length = int(guess.word.size());
    position.played += guess;
    keepFitting(position.answers, guess, length, alphabet);
    keepFitting(position.likely, guess, length, alphabet);
    return guess.marks.count(Mark::Exact) == length ? 0 : int(position.answers.size());
}

WordSplit splitOf(const Groups &groups)
{
    double words = 0;
    double left = groups.couldWin ? -1 : 0;
    int largest = 0;
    for (const int size : groups.sizes) {
        words += size;
        left += double(size) * size;
        largest = std::max(largest, size);
    }
    return {left / std::max(words, 1.0), left > 0 ? largest : 0};
}

/// Skill falls by a point for each hundredth of a try that is lost. Full marks are for no loss at all.
int skillOf(double extraTries)
{
    return extraTries == 0 ? 100 : std::clamp(int(std::lround(100 * (1 - extraTries))), 0, 99);
}

/// The share of the answers that would have left more words to find, and half of those that leave as many.
int luckOf(const Groups &groups, int left)
{
    qint64 all = 0;
    qint64 halves = 0;
    const auto halvesFor = [left](int size) { return int(size > left) + int(size >= left); };
    for (const int size : groups.sizes) {
        all += size;
        halves += qint64(size) * halvesFor(size);
    }
    if (groups.couldWin) // The winning group holds one word, but leaves none to find.
        halves += halvesFor(0) - halvesFor(1);
    return int((100 * halves + all) / std::max<qint64>(1, 2 * all));
}

std::optional<ReviewScore> averageScore(const QList<ReviewedGuess> &rows)
{
    QList<ReviewScore> scores;
    for (const ReviewedGuess &row : rows)
        if (row.score)
            scores += *row.score;
    return scores.isEmpty() ? std::nullopt : std::optional(averageOf(scores));
}

/// Plays the guess, and fills in all but its lesson.
ReviewedGuess reviewGuess(const CoachBrief &brief, const Language &language, Position &position,
                          const MarkedGuess &guess, bool wasHelped, Alphabet &alphabet, Progress &progress,
                          int percentAtEnd)
{
    const Position before = position;
    const Letters letters = alphabet.lettersOf(guess.word);
    const Groups groups = groupsOf(before.answers, letters);
    const Groups likelyGroups =
        before.likely.size() > before.answers.size() ? groupsOf(before.likely, letters) : groups;
    ReviewedGuess row{.before = int(before.answers.size()),
                      .after = advance(position, guess, alphabet),
                      .words = spellingsOf(before.answers, brief),
                      .wasHelped = wasHelped,
                      .couldWin = likelyGroups.couldWin,
                      .wasSure = splitOf(likelyGroups).atMost <= 1,
                      .leaves = splitOf(groups)};
    if (wasHelped)
        return row;

    const Judgement judgement = judge(brief, before, guess.word, alphabet, progress, percentAtEnd);
    row.coachChoice = judgement.coachChoice;
    // Of one or two answers, the coach simply tries one. Trying a likely word instead is the same choice.
    row.extraTries = row.couldWin && row.before <= 2 ? 0 : judgement.extraTries;
    if (!row.coachChoice.isEmpty()) {
        const Word choice = toWord(row.coachChoice, language);
        row.coachLeaves = splitOf(groupsOf(before.answers, alphabet.lettersOf(choice)));
    }
    const bool leavesOneGap = guess.marks.count(Mark::Exact) == brief.length - 1;
    const bool isStrict = termsOf(brief.rule).keepsRevealed;
    if (leavesOneGap && !before.played.isEmpty() && (isStrict || before.likely.size() > before.answers.size())) {
        const Selection &feared = isStrict ? position.answers : before.likely;
        row.feared = isStrict ? row.words : spellingsOf(feared, brief);
        row.escape =
            judge(brief, {before.played, feared, feared}, guess.word, alphabet, progress, percentAtEnd).coachChoice;
    }
    if (row.before > 1)
        row.score = {skillOf(row.extraTries), luckOf(groups, row.after)};
    return row;
}

} // namespace

ReviewScore averageOf(const QList<ReviewScore> &scores)
{
    double skill = 0;
    double luck = 0;
    for (const ReviewScore &score : scores) {
        skill += score.skill;
        luck += score.luck;
    }
    return {qRound(skill / double(scores.size())), qRound(luck / double(scores.size()))};
}

Review review(const CoachBrief &brief, const Game &game, const QList<int> &helpedGuesses, Progress &progress)
{
    const CoachBrief ofGame = briefFor(brief, game);
    const int guesses = int(game.guesses().size());
    Review result{.answerOutside = answerOutside(brief.answers, game) != nullptr};
    Alphabet alphabet;
    Position position = startOf(ofGame, game, alphabet, progress);
    for (int guess = 0; guess < guesses; ++guess)
        result.guesses +=
            reviewGuess(ofGame, game.language(), position, game.guesses()[guess], helpedGuesses.contains(guess),
                        alphabet, progress, 100 * (guess + 1) / (guesses + 1));
    for (int guess = 0; guess < guesses && !progress.cancelled; ++guess)
        result.guesses[guess].lesson = lessonOf(game, result.guesses, guess);
    result.lesson = mainLesson(result.guesses);
    result.score = averageScore(result.guesses);
    result.coachGame = coachGame(ofGame, puzzleOf(game), progress);
    progress.percent = 100;
    return result;
}

Game coachGame(const CoachBrief &brief, const Puzzle &puzzle, Progress &progress)
{
    Game game(puzzle);
    const CoachBrief ofGame = briefFor(brief, game);
    while (!game.isOver())
        if (progress.cancelled || !game.play(toWord(hint(ofGame, game.guesses(), progress).guess, game.language())))
            game.giveUp();
    return game;
}

QList<int> wordsLeft(const CoachBrief &brief, const Game &game)
{
    const Progress progress;
    Alphabet alphabet;
    Position position = startOf(brief, game, alphabet, progress);
    QList<int> counts;
    for (const MarkedGuess &guess : game.guesses())
        counts += advance(position, guess, alphabet);
    return counts;
}

OpenerCost openerCost(const CoachBrief &brief, const Word &word, Progress &progress)
{
    if (word.size() != brief.length)
        return {};
    Alphabet alphabet;
    const Selection answers({brief.answers}, brief.length, alphabet, progress);
    const Judgement judgement = judge(brief, {{}, answers, answers}, word, alphabet, progress, 100);
    return {judgement.extraTries, judgement.coachChoice};
}

} // namespace wordle
