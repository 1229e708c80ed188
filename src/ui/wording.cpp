#include "ui/wording.h"

#include "core/clues.h"

#include <QFileInfo>
#include <QLocale>

namespace wordle {
namespace {

QString placesText(const QList<int> &places)
{
    QStringList numbers;
    for (const int place : places)
        numbers += QString::number(place + 1);
    return numbers.join(", ");
}

} // namespace

QString Wording::mark(Mark mark)
{
    if (mark == Mark::Absent)
        return tr("not in word");
    return mark == Mark::Exact ? tr("correct") : tr("wrong spot");
}

QString Wording::rule(Rule rule)
{
    return QCoreApplication::translate("Rule", termsOf(rule).label);
}

QString Wording::language(const QString &tag)
{
    const QString &name = languageFor(tag).name;
    return name.isEmpty() ? tr("Other language") : name;
}

QString Wording::length(int length)
{
    return length == anyLength ? tr("Any length") : tr("%n letter(s)", nullptr, length);
}

QString Wording::list(const QString &path, const QString &language)
{
    constexpr int longest = 40;
    const QString name = path.isEmpty() ? Wording::language(language) : QFileInfo(path).fileName();
    return name.size() > longest ? name.left(longest / 2) + u'…' + name.right(longest / 2 - 1) : name;
}

QString Wording::date(QDate date)
{
    //: A date format: d is the day, MMMM the month's name, yyyy the year.
    return QLocale().toString(date, tr("d MMMM yyyy"));
}

QString Wording::origin(const GameRecord &record)
{
    switch (record.kind) {
    case GameKind::Daily:
        return tr("Daily puzzle of %1").arg(date(record.dailyDate)) + " · " + language(record.puzzle.language);
    case GameKind::TwoPlayer:
        return record.series.id.isEmpty() ? tr("Two players") : tr("Round %1").arg(record.series.round);
    case GameKind::Code:
        return tr("A friend’s puzzle") + " · " + language(record.puzzle.language);
    case GameKind::Practice:
        break;
    }
    if (!record.series.id.isEmpty())
        return tr("Word %L1 of %L2").arg(record.series.round).arg(record.series.size);
    return list(record.listPath, record.puzzle.language);
}

QString Wording::refusal(const Refusal &refusal, const Game &game)
{
    const QString letter = toCapitals(refusal.letter, game.language());
    const int number = refusal.number;
    switch (refusal.reason) {
    case Refusal::TooShort:
        return tr("Too short: the word has %n letter(s).", nullptr, game.length());
    case Refusal::HasBlank:
        return tr("Fill in the blanks first.");
    case Refusal::NotInDictionary:
        return tr("Not in the dictionary.");
    case Refusal::ForeignLetter:
        return tr("Your keyboard layout does not fit this word list: it typed %1.").arg(letter);
    case Refusal::MustStay:
        return number == 0 ? tr("The first letter must be %1.").arg(letter)
                           : tr("Letter %1 must be %2.").arg(number + 1).arg(letter);
    case Refusal::MustMove:
        return tr("Letter %1 cannot be %2.").arg(number + 1).arg(letter);
    case Refusal::TooFew:
        return number == 1 ? tr("The guess must contain %1.").arg(letter)
                           : tr("The guess needs %1 %n time(s).", nullptr, number).arg(letter);
    case Refusal::TooMany:
        break;
    }
    return number == 0 ? tr("The word has no %1.").arg(letter)
                       : tr("The word has %1 only %n time(s).", nullptr, number).arg(letter);
}

QString Wording::fact(const Refusal &ignored, const Game &game)
{
    const QString letter = toCapitals(ignored.letter, game.language());
    if (ignored.reason == Refusal::MustStay)
        return tr("%1 is letter %2.").arg(letter).arg(ignored.number + 1);
    if (ignored.reason == Refusal::MustMove)
        return tr("%1 is in the word, but not letter %2.").arg(letter).arg(ignored.number + 1);
    if (ignored.reason == Refusal::TooFew)
        return tr("%1 occurs at least %n time(s).", nullptr, ignored.number).arg(letter);
    return refusal(ignored, game);
}

QString Wording::result(const Game &game)
{
    QString word = tr("The word was %1.").arg(toCapitals(game.puzzle().secret, game.language()));
    if (game.outcome() != Outcome::Won)
        return word;
    return tr("Well done! Solved in %n try(s).", nullptr, int(game.guesses().size())) + '\n' + word;
}

QString Wording::row(const MarkedGuess &guess, const Language &language)
{
    const Clues clues = gatherClues({guess});
    QStringList parts;
    for (int place = 0; place < guess.word.size(); ++place) {
        const QString letter = shownLetter(guess.word[place], place == guess.word.size() - 1, language);
        const bool surplus = guess.marks[place] == Mark::Absent && clues[guess.word[place]].atLeast > 0;
        parts += surplus ? tr("no more %1").arg(letter) : letter + ' ' + mark(guess.marks[place]);
    }
    return parts.join(", ") + '.';
}

QString Wording::knowledge(const Game &game)
{
    const Clues clues = gatherClues(game.guesses());
    QStringList sentences{length(game.length()) + '.'};
    QStringList absent;
    for (const auto &[tile, clue] : clues.asKeyValueRange()) {
        const QString letter = toCapitals(tile, game.language());
        if (clue.atLeast == 0) {
            absent += letter;
            continue;
        }
        if (!clue.at.isEmpty())
            sentences += tr("%1 is letter %2.").arg(letter, placesText(clue.at));
        const bool unplaced = clue.atLeast > clue.at.size();
        if (unplaced && clue.atLeast > 1)
            sentences += fact({Refusal::TooFew, tile, clue.atLeast}, game);
        if (!clue.notAt.isEmpty() && (unplaced || !clue.noMore))
            sentences += tr("%1 is in the word, but not letter %2.").arg(letter, placesText(clue.notAt));
        if (clue.noMore)
            sentences += refusal({Refusal::TooMany, tile, clue.atLeast}, game);
    }
    if (!absent.isEmpty())
        sentences += tr("Not in the word: %1.").arg(absent.join(", "));
    const int left = game.puzzle().attempts - int(game.guesses().size());
    sentences += game.isOver() ? result(game) : tr("%n try(s) left.", nullptr, left);
    return sentences.join(' ');
}

QString Wording::codeProblem(CodeProblem problem)
{
    if (problem == CodeProblem::SeveralCodes)
        return tr("There is more than one puzzle code here. Use one at a time.");
    return problem == CodeProblem::NewerVersion
               ? tr("That puzzle code is damaged, or needs a newer version of the game.")
               : tr("That puzzle code is damaged or incomplete. Ask for it again.");
}

} // namespace wordle
