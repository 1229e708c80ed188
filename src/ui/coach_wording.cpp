#include "ui/coach_wording.h"

#include <QRegularExpression>

namespace wordle {

QString CoachWording::possible(const Hint &hint)
{
    return tr("%Ln word(s) still possible", nullptr, hint.possible);
}

QString CoachWording::advice(const Hint &hint, const Language &language)
{
    const QString guess = toCapitals(hint.guess, language);
    if (guess.isEmpty())
        return tr("The coach has no word to suggest.");
    if (hint.possible == 1)
        return tr("Try %1: it is the only word left.").arg(guess);
    QString text = hint.couldWin
                       ? tr("Try %1: it could win, and leaves at most %Ln word(s).", nullptr, hint.largestGroup)
                       : tr("Try %1: it cannot win, but leaves at most %Ln word(s).", nullptr, hint.largestGroup);
    text = text.arg(guess);
    if (hint.mayLose)
        return text + ' ' + tr("A win is not certain in the tries left.");
    return text + ' ' + tr("It sorts the possible words into %Ln group(s).", nullptr, hint.groups);
}

QString CoachWording::obstacle(CoachModel::Obstacle obstacle)
{
    switch (obstacle) {
    case CoachModel::Obstacle::NoWords:
        return tr("The coach has no words of this length and language.");
    case CoachModel::Obstacle::ListGone:
        return tr("This game’s word list is gone, and the coach needs it.");
    case CoachModel::Obstacle::NoMeaning:
        return tr("The list gives no meaning for this word.");
    case CoachModel::Obstacle::NoGuesses:
        return tr("There are no guesses to review.");
    }
    return {};
}

QString CoachWording::clue(const QString &meaning, const Game &game)
{
    static const QRegularExpression letters(R"([\p{L}\p{M}]+)");
    // Without its last letter, the secret is also found in "baking" and "cities".
    const QString secret = game.secret().join(QString());
    const QString stem = game.length() > 3 ? game.secret().first(game.length() - 1).join(QString()) : secret;
    QString masked;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : letters.globalMatch(meaning)) {
        const QString word = toWord(match.captured(), game.language()).join(QString());
        if (word.startsWith(stem) || (game.length() > 2 && word.contains(secret))) {
            masked += meaning.mid(copied, match.capturedStart() - copied) + "____";
            copied = match.capturedEnd();
        }
    }
    return masked + meaning.mid(copied);
}

} // namespace wordle
