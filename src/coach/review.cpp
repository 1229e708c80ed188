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
    brief.rule = game.boardCount() == 1 ? game.puzzle().rule : Rule::Free;
    return brief;
}

/// The game's answers that `list` lacks, or null if it has them all.
DictionaryPtr answerOutside(const DictionaryPtr &list, const Game &game)
{
    const auto outside = std::make_shared<Dictionary>(game.language());
    for (const QString &answer : puzzleOf(game).secrets())
        if (!list || !list->find(toWord(answer, game.language())))
            outside->add(answer);
    return outside->size() > 0 ? outside : nullptr;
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

void add(WordSplit &sum, const WordSplit &part)
{
    sum.usually += part.usually;
    sum.atMost += part.atMost;
}

/// Plays the guess on the unsolved boards, and fills in the counts. The score has only its luck so far.
ReviewedGuess countGuess(const CoachBrief &brief, const Game &game, int guess, std::vector<Position> &positions,
                         Alphabet &alphabet)
{
    ReviewedGuess row{
        .wasSure = true, .boards = QList<PossibleWords>(game.boardCount()), .left = QList<int>(game.boardCount())};
    const Letters letters = alphabet.lettersOf(game.guesses()[guess].word);
    QList<ReviewScore> lucks;
    for (int board = 0; board < game.boardCount(); ++board) {
        const QList<MarkedGuess> &rows = game.boards()[board].rows;
        if (guess >= rows.size())
            continue;
        Position &position = positions[board];
        const Groups groups = groupsOf(position.answers, letters);
        const Groups likelyGroups =
            position.likely.size() > position.answers.size() ? groupsOf(position.likely, letters) : groups;
        row.boards[board] = {int(position.answers.size()), spellingsOf(position.answers, brief)};
        row.left[board] = advance(position, rows[guess], alphabet);
        row.before += row.boards[board].count;
        row.after += row.left[board];
        row.words += row.boards[board].words;
        row.couldWin |= likelyGroups.couldWin;
        row.wasSure &= splitOf(likelyGroups).atMost <= 1;
        add(row.leaves, splitOf(groups));
        if (row.boards[board].count > 1)
            lucks += ReviewScore{.luck = luckOf(groups, row.left[board])};
    }
    if (!lucks.isEmpty() && !readyBoardSolved(row))
        row.score = averageOf(lucks);
    return row;
}

/// For a guess that missed by one letter, finds the word that would have tested the look-alikes.
void findEscape(ReviewedGuess &row, const CoachBrief &brief, const Position &before, const Position &after,
                Alphabet &alphabet, Progress &progress, int percentAtEnd)
{
    const MarkedGuess &guess = after.played.last();
    const bool leavesOneGap = guess.marks.count(Mark::Exact) == brief.length - 1;
    const bool isStrict = termsOf(brief.rule).keepsRevealed;
    if (leavesOneGap && !before.played.isEmpty() && (isStrict || before.likely.size() > before.answers.size())) {
        const Selection &feared = isStrict ? after.answers : before.likely;
        row.feared = isStrict ? row.words : spellingsOf(feared, brief);
        row.escape =
            judge(brief, {before.played, feared, feared}, guess.word, alphabet, progress, percentAtEnd).coachChoice;
    }
}

/// Plays the guess, and fills in all but its lesson. `positions` has one for each board.
ReviewedGuess reviewGuess(const CoachBrief &brief, const Game &game, int guess, bool wasHelped,
                          std::vector<Position> &positions, Alphabet &alphabet, Progress &progress)
{
    std::vector<Position> before;
    for (int board = 0; board < game.boardCount(); ++board)
        if (guess < game.boards()[board].rows.size())
            before.push_back(positions[board]);
    ReviewedGuess row = countGuess(brief, game, guess, positions, alphabet);
    row.wasHelped = wasHelped;
    if (wasHelped) {
        row.score.reset();
        return row;
    }

    const int percentAtEnd = 100 * (guess + 1) / (int(game.guesses().size()) + 1);
    const Judgement judgement =
        judgeOnBoards(brief, before, game.guesses()[guess].word, alphabet, progress, percentAtEnd);
    row.coachChoice = judgement.coachChoice;
    // Of one or two answers, the coach simply tries one. Trying a likely word instead is the same choice.
    row.extraTries = (row.couldWin && row.before <= 2) || readyBoardSolved(row) ? 0 : judgement.extraTries;
    if (!row.coachChoice.isEmpty()) {
        const Letters choice = alphabet.lettersOf(toWord(row.coachChoice, game.language()));
        for (const Position &position : before)
            add(row.coachLeaves, splitOf(groupsOf(position.answers, choice)));
    }
    if (before.size() == 1)
        findEscape(row, brief, before.front(), positions[lastBoardOf(game)], alphabet, progress, percentAtEnd);
    if (row.score)
        row.score->skill = skillOf(row.extraTries);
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
    std::vector positions(game.boardCount(), startOf(ofGame, game, alphabet, progress));
    for (int guess = 0; guess < guesses; ++guess)
        result.guesses +=
            reviewGuess(ofGame, game, guess, helpedGuesses.contains(guess), positions, alphabet, progress);
    for (int guess = 0; guess < guesses && !progress.cancelled; ++guess)
        result.guesses[guess].lesson = lessonOnBoards(game, result.guesses, guess);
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
    const auto hinted = [&] { return toWord(hintOnBoards(ofGame, game.boards(), progress).guess, game.language()); };
    while (!game.isOver())
        if (progress.cancelled || !game.play(hinted()))
            game.giveUp();
    return game;
}

QList<int> wordsLeft(const CoachBrief &brief, const Game &game)
{
    if (game.boardCount() > 1)
        return {};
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
