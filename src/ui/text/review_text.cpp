#include "ui/text/review_text.h"

#include "ui/text/coach_text.h"
#include "ui/text/game_text.h"

#include <QLocale>

namespace wordle {
namespace {

/// A tenth matters among few words, and is noise among many.
QString averageText(double words)
{
    return QLocale().toString(words < 10 ? qRound(10 * words) / 10.0 : qRound(words), 'f',
                              QLocale::FloatingPointShortest);
}

} // namespace

QString ReviewText::played(int guess) const
{
    return shownWord(m_game.guesses()[guess].word, m_game.language());
}

QString ReviewText::coachChoice(int guess) const
{
    return toCapitals(m_review.guesses[guess].coachChoice, m_game.language());
}

bool ReviewText::hasWon(int guess) const
{
    return m_game.guesses()[guess].word == m_game.secret();
}

QString ReviewText::turningPoint() const
{
    const int guess = m_review.turningPoint.guess;
    const ReviewedGuess &row = m_review.guesses[guess];
    const int usual = qRound(row.split.averageLeft);
    QString text;
    switch (m_review.turningPoint.kind) {
    case TurningPoint::Mistake:
        return tr("The turning point was guess %1, where %2 was a better choice than %3.")
            .arg(QString::number(guess + 1), coachChoice(guess), played(guess));
    case TurningPoint::GoodLuck:
        text = hasWon(guess) ? tr("The turning point was a lucky guess %1: %2 was the right one of %Ln words.", nullptr,
                                  row.before)
                             : tr("The turning point was a lucky guess %1: %2 left %Ln word(s), where %3 is usual.",
                                  nullptr, row.after);
        break;
    case TurningPoint::BadLuck:
        text = tr("The turning point was an unlucky guess %1: %2 left %Ln word(s), where %3 is usual.", nullptr,
                  row.after);
        break;
    case TurningPoint::Narrowing:
        if (row.before == row.after)
            return outcome(guess);
        return tr("The turning point was guess %1: %2 cut the possible words from %L3 to %L4.")
            .arg(guess + 1)
            .arg(played(guess))
            .arg(row.before)
            .arg(row.after);
    }
    text = text.arg(guess + 1).arg(played(guess));
    return hasWon(guess) ? text : text.arg(QLocale().toString(usual));
}

QString ReviewText::comment(int guess) const
{
    QStringList sentences{outcome(guess), purpose(guess), judgement(guess)};
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString ReviewText::outcome(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    if (hasWon(guess))
        return row.before == 1 ? tr("You found the only word left.")
                               : tr("Found among %Ln possible word(s).", nullptr, row.before);
    if (row.before == 1)
        return tr("Only one word was still possible.");
    if (row.before == row.after)
        return tr("It ruled out none of the %Ln possible words.", nullptr, row.before);
    return tr("%Ln word(s) left.", nullptr, row.after);
}

/// Says what kind of guess it was, where that explains its skill. An opening word is not expected to win.
QString ReviewText::purpose(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    const bool isGood = row.skill >= ReviewedGuess::goodSkill;
    if (row.isProbe) {
        const QString letters = CoachText::tested(row.tested, m_game.language());
        return (isGood ? tr("A good probe: it could not win, but it tested %1.") : tr("A probe, which tested %1."))
            .arg(letters);
    }
    if (!isGood && hasWon(guess))
        return tr("A gamble that paid off.");
    if (isGood || row.split.couldWin || guess == 0)
        return {};
    if (row.ignored)
        return tr("It ignored what the colours had shown. %1")
            .arg(GameText::fact(*row.ignored, m_game.boards().first()));
    return tr("It fitted the colours, but it is never the answer in this list.");
}

QString ReviewText::judgement(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    if (row.coachChoice.isEmpty() || (hasWon(guess) && row.before == 1))
        return {};
    if (toWord(row.coachChoice, m_game.language()) == m_game.guesses()[guess].word)
        return tr("The coach agrees.");
    if (row.skill == 100)
        return tr("Just as good as the coach’s %1.").arg(coachChoice(guess));
    if (row.skill >= ReviewedGuess::goodSkill && !row.riskedLoss)
        return tr("Nearly as good as the coach’s %1.").arg(coachChoice(guess));
    return correction(guess);
}

/// Names the plainest of the ways in which the coach's choice was better.
QString ReviewText::correction(int guess) const
{
    const ReviewedGuess &row = m_review.guesses[guess];
    const WordSplit &own = row.split;
    const WordSplit &best = row.coachSplit;
    const QString choice = coachChoice(guess);
    if (row.before == 1)
        return tr("%1 would have won.").arg(choice);
    if (guess + 1 == m_game.puzzle().attempts)
        return tr("The last try needs a word that can win, such as %1.").arg(choice);
    if (row.riskedLoss)
        return tr("It risked losing the game, while the coach’s %1 makes a win certain.").arg(choice);
    if (best.groups == row.before && own.groups < row.before)
        return tr("The coach would play %1, which tells them all apart.").arg(choice);
    if (best.couldWin && !own.couldWin && best.groups >= own.groups && row.before <= 2 * own.groups)
        return tr("The coach would play %1, which tells as much and could win.").arg(choice);
    constexpr double clearlyFewer = 0.85;
    if (best.averageLeft < clearlyFewer * own.averageLeft)
        return tr("%1 usually leaves %2; %3 would usually leave %4.")
            .arg(played(guess), averageText(own.averageLeft), choice, averageText(best.averageLeft));
    return tr("The coach would play %1, which is quicker on average.").arg(choice);
}

QString ReviewText::split(const WordSplit &split)
{
    return tr("%Ln group(s), at most %L1 in each", nullptr, split.groups).arg(split.sizes.value(0));
}

} // namespace wordle
