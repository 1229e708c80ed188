#include "ui/text/game_text.h"

#include "ui/text/boards_text.h"

#include "core/clues.h"
#include "core/seeded_picker.h"
#include "model/match.h"
#include "ui/text/punctuation.h"

#include <QFileInfo>
#include <QLocale>

namespace wordle {
namespace {

QString positionsText(const QList<int> &positions)
{
    QStringList numbers;
    for (const int position : positions)
        numbers += QString::number(position + 1);
    return Punctuation::withCommas(numbers);
}

/// A name with a character such as U+202E in it would turn the rest of our own sentence round.
QString withoutDirectionControls(QString name)
{
    return name.removeIf([](QChar each) {
        return (each >= u'\u202A' && each <= u'\u202E') || (each >= u'\u2066' && each <= u'\u2069');
    });
}

/// Translates a text from the table of modes, and fills in its {fields}.
QString filledIn(const char *pattern, const GameRecord &record, const QString &date)
{
    const Series &series = record.series;
    const QMap<QString, QString> fields{{"date", date},
                                        {"list", GameText::listName(record.listPath, record.puzzle().language)},
                                        {"title", withoutDirectionControls(series.title)},
                                        {"round", QLocale().toString(series.round)},
                                        {"size", QLocale().toString(series.size)},
                                        {"guesser", GameText::player(series, Match::guesserOf(series.round))}};
    const QStringList pieces = QCoreApplication::translate("Mode", pattern).replace('}', '{').split('{');
    QString text;
    for (qsizetype index = 0; index < pieces.size(); ++index)
        text += index % 2 == 0 ? pieces[index] : fields[pieces[index]];
    return text;
}

} // namespace

QString GameText::mark(Mark mark)
{
    if (mark == Mark::Absent)
        return tr("not in word");
    return mark == Mark::Exact ? tr("correct") : tr("wrong spot");
}

QString GameText::rule(Rule rule)
{
    return QCoreApplication::translate("Rule", termsOf(rule).label);
}

QString GameText::language(const QString &tag)
{
    const QString &name = languageFor(tag).name;
    return name.isEmpty() ? tr("Unknown") : name;
}

QString GameText::length(int length)
{
    return length == anyLength ? tr("Any length") : tr("%n letter(s)", nullptr, length);
}

QString GameText::listName(const QString &path, const QString &language)
{
    constexpr int longest = 40;
    const QString name =
        path.isEmpty() ? GameText::language(language) : withoutDirectionControls(QFileInfo(path).fileName());
    return name.size() > longest ? name.left(longest / 2) + u'…' + name.right(longest / 2 - 1) : name;
}

QString GameText::date(QDate date)
{
    //: A date format: d is the day, MMMM the month's name, yyyy the year.
    return QLocale().toString(date, tr("d MMMM yyyy"));
}

QString GameText::player(const Series &series, int number)
{
    const QString name = withoutDirectionControls(series.players.value(number));
    return name.isEmpty() ? tr("Player %1").arg(number + 1) : name;
}

QString GameText::secret(const GameRecord &record, int board)
{
    QString entry = record.entryOf(board);
    QString spelling = record.game.answer().section(' ', board, board);
    if (!entry.isEmpty())
        return entry;
    // Whoever learns to spell a word must see that it has no capital.
    return record.terms().testsRecall ? spelling : toCapitals(spelling, record.game.language());
}

QString GameText::shortDate(QDate date, QDate today)
{
    //: A date of this year: d is the day, MMM the month's short name.
    return date.year() == today.year() ? QLocale().toString(date, tr("d MMM"))
                                       : QLocale().toString(date, tr("d MMM yyyy"));
}

QString GameText::title(const GameRecord &record, QDate today)
{
    const QString text = filledIn(record.terms().title, record, shortDate(record.dailyDate, today));
    //: %1 is "Word 2 of 5", in a second go at the words that were missed.
    return record.series.retryOf.isEmpty() ? text : tr("Retry · %1").arg(text);
}

QString GameText::subtitle(const GameRecord &record)
{
    const QString text = filledIn(record.terms().subtitle, record, date(record.dailyDate));
    return record.game.boardCount() > 1 ? text + " · " + BoardsText::count(record.game.boardCount()) : text;
}

QStringList GameText::unusualOptions(const GameRecord &record)
{
    QStringList parts;
    if (record.seededGame > 0)
        parts += tr("Seed %1, game %2").arg(record.seed).arg(record.seededGame);
    else if (record.seed != noSeed)
        parts += tr("Seed %1").arg(record.seed);
    if (record.puzzle().rule != Rule::Free)
        parts += rule(record.puzzle().rule);
    if (record.aids.familiar)
        parts += tr("Familiar words");
    const ModeTerms terms = record.terms();
    if (!record.puzzle().checked && (terms.takesOptions || !terms.inSeries) && !terms.takesColours)
        parts += tr("Any guess allowed");
    return parts;
}

QString GameText::group(Mode mode)
{
    return QCoreApplication::translate("Mode", termsOf(mode).group);
}

QString GameText::intro(Mode mode)
{
    return QCoreApplication::translate("Mode", termsOf(mode).intro);
}

QString GameText::refusal(const Refusal &refusal, const Board &board)
{
    const QString letter = toCapitals(refusal.letter, *board.language);
    const int number = refusal.number;
    switch (refusal.reason) {
    case Refusal::TooShort:
        return tr("Not enough letters.");
    case Refusal::TooLong:
        return tr("Too many letters.");
    case Refusal::HasBlank:
        return tr("Fill in the blanks first.");
    case Refusal::NotInDictionary:
        return tr("Not in the dictionary.");
    case Refusal::NotInList:
        return tr("Not in your list.");
    case Refusal::ForeignLetter:
        return tr("These words have no %1. Check your keyboard layout.").arg(letter);
    case Refusal::MustStay:
        return number == 0 ? tr("The first letter must be %1.").arg(letter)
                           : tr("Letter %1 must be %2.").arg(number + 1).arg(letter);
    case Refusal::MustMove:
        return tr("Letter %1 cannot be %2.").arg(number + 1).arg(letter);
    case Refusal::TooFew:
        return number == 1 ? tr("Your guess must contain %1.").arg(letter)
                           : tr("Your guess must contain %1 %n time(s).", nullptr, number).arg(letter);
    case Refusal::TooMany:
        break;
    }
    return number == 0 ? tr("The word has no %1.").arg(letter)
                       : tr("The word has %1 only %n time(s).", nullptr, number).arg(letter);
}

QString GameText::endHeading(const Game &game, bool wasWorkedOut)
{
    if (game.outcome() != Outcome::Won)
        return game.boardCount() > 1 ? BoardsText::solved(game) : tr("Better luck next time");
    if (wasWorkedOut)
        return tr("You got there!");
    const int tries = int(game.guesses().size());
    const int further = game.boardCount() - 1; // Each further board takes a try of its own.
    const QStringList byTries{tr("First try!"), tr("Brilliant!"), tr("Excellent!"), tr("Well done!"), tr("Nice one!")};
    const bool isLastTry = tries > 1 && tries == game.attempts();
    const int rank = further > 0 ? std::max(1, tries - further - 1) : tries - 1;
    const QString words = isLastTry ? tr("Just in time!") : byTries.value(rank, tr("You got there!"));
    return QString("%1 %2/%3").arg(words).arg(tries).arg(game.attempts());
}

QString GameText::result(const Game &game)
{
    if (game.boardCount() > 1)
        return BoardsText::result(game);
    if (game.answer().isEmpty())
        return endHeading(game, false);
    QString word = tr("The word was %1.").arg(toCapitals(game.answer(), game.language()));
    if (game.outcome() != Outcome::Won)
        return word;
    return tr("Well done! Solved in %n try(s).", nullptr, int(game.guesses().size())) + '\n' + word;
}

QString GameText::row(const MarkedGuess &guess, const Language &language)
{
    const Clues clues = gatherClues({guess});
    QStringList parts;
    for (int position = 0; position < guess.word.size(); ++position) {
        const QString letter = shownLetter(guess.word[position], position == guess.word.size() - 1, language);
        const bool surplus = guess.marks[position] == Mark::Absent && clues[guess.word[position]].atLeast > 0;
        parts += surplus ? tr("no more %1").arg(letter) : letter + ' ' + mark(guess.marks[position]);
    }
    return Punctuation::withCommas(parts) + '.';
}

QString GameText::knowledge(const Board &board)
{
    const Clues clues = gatherClues(board.rows);
    QStringList sentences;
    QStringList absent;
    for (const auto &[tile, clue] : clues.asKeyValueRange()) {
        const QString letter = toCapitals(tile, *board.language);
        if (clue.atLeast == 0) {
            absent += letter;
            continue;
        }
        if (!clue.at.isEmpty())
            sentences += tr("%1 is letter %2.").arg(letter, positionsText(clue.at));
        const bool unplaced = clue.atLeast > clue.at.size();
        if (unplaced && clue.atLeast > 1)
            sentences += tr("The word has at least %n %1(s).", nullptr, clue.atLeast).arg(letter);
        if (!clue.notAt.isEmpty() && (unplaced || !clue.noMore))
            sentences += tr("%1 is in the word, but not letter %2.").arg(letter, positionsText(clue.notAt));
        if (clue.noMore)
            sentences += refusal({Refusal::TooMany, tile, clue.atLeast}, board);
    }
    if (!absent.isEmpty())
        sentences += tr("Not in the word: %1.").arg(Punctuation::withCommas(absent));
    return sentences.join(' ');
}

QString GameText::knowledge(const Game &game, int board)
{
    const int left = game.attempts() - int(game.guesses().size());
    const QString standing = game.isOver() ? result(game) : tr("%n try(s) left.", nullptr, left);
    const QString known = game.boardCount() > 1 ? BoardsText::knowledge(game, board) : knowledge(game.boards().first());
    return (length(game.length()) + ". " + known).trimmed() + ' ' + standing;
}

QString GameText::codeProblem(CodeProblem problem)
{
    if (problem == CodeProblem::SeveralCodes)
        return tr("That has more than one puzzle code in it. Paste one at a time.");
    return problem == CodeProblem::NewerVersion ? tr("That puzzle code needs a newer version of the game.")
                                                : tr("That puzzle code is damaged or incomplete. Ask for it again.");
}

} // namespace wordle
