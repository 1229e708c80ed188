#include "ui/text/share_text.h"

#include "ui/text/game_text.h"

namespace wordle {
namespace {

/// A friend has only the built-in lists, so guesses at a word from another list cannot be checked.
Puzzle puzzleForFriend(const GameRecord &record)
{
    const Puzzle &own = record.puzzle();
    return {record.game.answer(), own.language, record.game.attempts(), own.rule,
            own.checked && record.listPath.isEmpty()};
}

QString framed(const GameRecord &record, const QStringList &rows)
{
    const bool daily = record.dailyDate.isValid();
    QStringList heading{WORDLE_DISPLAY_NAME};
    if (daily)
        heading += record.dailyDate.toString(Qt::ISODate);
    if (daily && record.puzzle().language != "en")
        heading += record.puzzle().language;
    const QString tries = record.game.outcome() == Outcome::Won ? QString::number(rows.size()) : "X";
    heading += tries + '/' + QString::number(record.game.attempts()) + (record.puzzle().rule == Rule::Free ? "" : "*");
    if (record.wasHelped())
        heading += "(hints)";

    QStringList blocks{heading.join(' ')};
    if (!rows.isEmpty())
        blocks += rows.join('\n');
    if (!record.terms().playedOnce)
        blocks += "Code: " + toCode(puzzleForFriend(record));
    return blocks.join("\n\n");
}

} // namespace

QString ShareText::grid(const GameRecord &record, bool highContrast, const QList<int> &wordsLeft)
{
    const QStringList squares{"⬛", highContrast ? "🟦" : "🟨", highContrast ? "🟧" : "🟩"};
    // Squares have no direction of their own. Between two right-to-left marks they run as the board does, in any text.
    const QString edge = record.game.boards().first().isRightToLeft ? "\u200F" : "";
    QStringList rows;
    for (const MarkedGuess &guess : record.game.guesses()) {
        QString row;
        for (const Mark mark : guess.marks)
            row += squares[int(mark)];
        const int left = wordsLeft.value(rows.size());
        rows += edge + row + edge + (left > 0 ? ' ' + QString::number(left) : QString());
    }
    return framed(record, rows);
}

QString ShareText::plain(const GameRecord &record)
{
    QStringList rows;
    for (const MarkedGuess &guess : record.game.guesses()) {
        QStringList marks;
        for (const Mark mark : guess.marks)
            marks += GameText::mark(mark);
        rows += tr("Row %1: %2.").arg(rows.size() + 1).arg(marks.join(", "));
    }
    return framed(record, rows);
}

QString ShareText::invitation(const PuzzleCode &code)
{
    //: %1 is the game's name. The menu and its entry must be named as they are translated.
    return tr("Can you guess my word? Copy this message, open the %1 desktop game, and choose Edit > Paste.")
               .arg(WORDLE_DISPLAY_NAME) +
           "\n\n" + toCode(code.puzzle, code.notes);
}

QString ShareText::invitation(const GameRecord &record)
{
    // The friend's own game knows the meanings of the built-in words.
    return invitation(
        PuzzleCode{puzzleForFriend(record), {record.clue, record.listPath.isEmpty() ? QString() : record.meaning}});
}

} // namespace wordle
