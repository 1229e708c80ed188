#include "ui/text/coach_text.h"

#include "ui/text/punctuation.h"
#include "ui/text/review_text.h"

namespace wordle {

/// A longer shot than one in this many is not why a word was chosen.
constexpr int fairChance = 20;

QString CoachText::wordsTitle(const Hint &hint, int board)
{
    const auto &[count, words] = hint.boards[board];
    const QString title = hint.boards.size() == 1
                              ? tr("%Ln word(s) still possible", nullptr, count)
                              : tr("%Ln word(s) still possible on board %1", nullptr, count).arg(board + 1);
    return words.size() < count ? tr("%1 (%L2 shown)").arg(title).arg(words.size()) : title;
}

QString CoachText::count(const Hint &hint)
{
    if (hint.possible == 0)
        return tr("No word that the coach knows fits these colours.");
    if (hint.boards.size() > 1)
        return countOnBoards(hint);
    const QString count = tr("%Ln word(s) still possible", nullptr, hint.possible) + '.';
    return hint.amongGuesses ? count + ' ' + tr("None of them is a usual answer.") : count;
}

/// It names only the boards that are nearest to being solved, as eight counts would be too many to take in.
QString CoachText::countOnBoards(const Hint &hint)
{
    const int fewest = hint.fewest();
    QStringList nearest;
    for (int board = 0; board < hint.boards.size(); ++board)
        if (hint.boards[board].count == fewest)
            nearest += QString::number(board + 1);
    if (fewest == 1)
        return nearest.size() == 1 ? tr("Board %1 is ready to solve: only one word fits.").arg(nearest.first())
                                   : tr("Boards %1 are ready to solve.").arg(Punctuation::withAnd(nearest));
    if (fewest == hint.possible)
        return tr("%Ln word(s) still possible on board %1", nullptr, fewest).arg(nearest.first()) + '.';
    if (fewest * nearest.size() == hint.possible)
        return tr("%Ln word(s) still possible on each unsolved board.", nullptr, fewest);
    return nearest.size() == 1
               ? tr("Board %1 is closest, with %Ln word(s) still possible.", nullptr, fewest).arg(nearest.first())
               : tr("Boards %1 are closest, with %Ln word(s) each.", nullptr, fewest)
                     .arg(Punctuation::withAnd(nearest));
}

QString CoachText::advice(const Hint &hint, const Language &language)
{
    const QString guess = toCapitals(hint.guess, language);
    if (guess.isEmpty())
        return tr("The coach has no word to suggest.");
    if (const auto unsolved = std::ranges::count_if(hint.boards, &PossibleWords::count); unsolved > 1)
        return adviceOnBoards(hint, language) + (hint.attemptsLeft < unsolved
                                                     ? ' ' + tr("There are too few tries left to solve every board.")
                                                     : QString());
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
    if (hint.couldWin && hint.possible <= fairChance)
        sentences += tr("It could be the answer itself.");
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

QString CoachText::adviceOnBoards(const Hint &hint, const Language &language)
{
    const QString guess = toCapitals(hint.guess, language);
    const int rivals = hint.couldWin ? hint.boards[hint.board].count : 0;
    if (rivals == 1)
        return tr("Try %1: it is the only word left on board %2.").arg(guess).arg(hint.board + 1);
    QStringList sharing;
    for (int board = 0; board < hint.boards.size(); ++board)
        if (hint.boards[board].words.contains(hint.guess))
            sharing += QString::number(board + 1);
    if (hint.couldWin && rivals <= sharing.size())
        return tr("Try %1. Boards %2 share the same words, so it is sure to solve one.")
            .arg(guess, Punctuation::withAnd(sharing));

    QStringList sentences{tr("Try %1 to test %2.").arg(guess, tested(hint.tested, language))};
    if (hint.couldWin && rivals <= fairChance)
        sentences += tr("It could solve board %1, where %Ln word(s) fit.", nullptr, rivals).arg(hint.board + 1);
    if (hint.largestGroup == 1)
        sentences += tr("Then you’ll know every word.");
    else if (sentences.size() == 1)
        sentences += tr("At most %Ln word(s) will be left on any board.", nullptr, hint.largestGroup);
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
    return testsPlaces ? tr("the position of %1").arg(Punctuation::withAnd(capitals)) : Punctuation::withAnd(capitals);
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
        const QString letter = toCapitals(game.secrets()[blanked.board][*blanked.position], game.language());
        lines += *blanked.position == 0 ? tr("It begins with %1.").arg(letter)
                                        : tr("Letter %1 is %2.").arg(*blanked.position + 1).arg(letter);
    }
    if (game.boardCount() > 1)
        return tr("Meaning on board %1: %2").arg(blanked.board + 1).arg(lines.join('\n'));
    return tr("Meaning: %1").arg(lines.join('\n'));
}

} // namespace wordle
