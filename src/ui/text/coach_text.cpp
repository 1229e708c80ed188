#include "ui/text/coach_text.h"

namespace wordle {

QString CoachText::wordsTitle(const Hint &hint)
{
    const QString title = tr("%Ln word(s) still possible", nullptr, hint.possible);
    return hint.words.size() < hint.possible ? tr("%1 (%L2 shown)").arg(title).arg(hint.words.size()) : title;
}

QString CoachText::count(const Hint &hint)
{
    if (hint.possible == 0)
        return tr("No word that the coach knows fits these colours.");
    const QString count = tr("%Ln word(s) still possible", nullptr, hint.possible) + '.';
    return hint.amongGuesses ? count + ' ' + tr("None of them is a usual answer.") : count;
}

QString CoachText::advice(const Hint &hint, const Language &language)
{
    const QString guess = toCapitals(hint.guess, language);
    if (guess.isEmpty())
        return tr("The coach has no word to suggest.");
    if (hint.possible == 1)
        return tr("Try %1: it is the only word left.").arg(guess);
    if (hint.attemptsLeft == 1 && hint.couldWin)
        return tr("Try %1. On this last try, each of the %Ln words has the same chance.", nullptr, hint.possible)
            .arg(guess);
    if (hint.possible == 2 && hint.couldWin)
        return tr("Try %1. It is a toss-up: if it is wrong, play the other word.").arg(guess);

    QStringList sentences{tr("Try %1 to test %2.").arg(guess, tested(hint.tested, language)),
                          hint.largestGroup == 1 ? tr("Then you’ll know the word.")
                                                 : tr("At most %Ln word(s) will be left.", nullptr, hint.largestGroup)};
    if (!hint.winningGuess.isEmpty())
        sentences += tr("To go for the win now, try %1.").arg(toCapitals(hint.winningGuess, language));
    // One word in hundreds may be lost in any game, and a warning of that would only alarm.
    constexpr int fewEnoughToWarn = 100;
    if (hint.mayLose && hint.possible <= fewEnoughToWarn)
        sentences += tr("A win is not certain.");
    else if (hint.isRare && !hint.couldWin)
        sentences += tr("No everyday word is as safe.");
    return sentences.join(' ');
}

QString CoachText::contradiction(const Contradiction &found, const Language &language)
{
    return tr("These colours can’t all be right. Check the %1 in guess %2.")
        .arg(toCapitals(found.letter, language))
        .arg(found.guess + 1);
}

QString CoachText::tested(const TestedLetters &letters, const Language &language)
{
    const bool testsPlaces = letters.whether.isEmpty();
    QStringList capitals;
    for (const Letter &letter : testsPlaces ? letters.where : letters.whether)
        capitals += toCapitals(letter, language);
    QString list = capitals.isEmpty() ? QString() : capitals.takeLast();
    if (!capitals.isEmpty())
        list = tr("%1 and %2", "the end of a list of letters").arg(capitals.join(", "), list);
    return testsPlaces ? tr("the position of %1").arg(list) : list;
}

QString CoachText::obstacle(CoachModel::Obstacle obstacle)
{
    switch (obstacle) {
    case CoachModel::Obstacle::NoWords:
        return tr("The coach has no words of this length and language.");
    case CoachModel::Obstacle::ListGone:
        return tr("The coach needs this game’s word list, which cannot be found.");
    case CoachModel::Obstacle::NoMeaning:
        return tr("The list gives no meaning for this word.");
    case CoachModel::Obstacle::MeaningTooPlain:
        return tr("This word’s meaning would give it away.");
    }
    return {};
}

QString CoachText::meaning(const BlankedMeaning &blanked, const Game &game)
{
    QStringList lines;
    if (!blanked.text.isEmpty())
        lines += blanked.text;
    if (blanked.position) {
        const QString letter = toCapitals(game.secret()[*blanked.position], game.language());
        lines += *blanked.position == 0 ? tr("It begins with %1.").arg(letter)
                                        : tr("Letter %1 is %2.").arg(*blanked.position + 1).arg(letter);
    }
    return tr("Meaning: %1").arg(lines.join('\n'));
}

} // namespace wordle
