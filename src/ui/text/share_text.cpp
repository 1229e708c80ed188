#include "ui/text/share_text.h"

#include "ui/text/game_text.h"
#include "ui/text/punctuation.h"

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
    if (record.game.boardCount() > 1)
        heading += "×" + QString::number(record.game.boardCount());
    if (daily)
        heading += record.dailyDate.toString(Qt::ISODate);
    if (daily && record.puzzle().language != "en")
        heading += record.puzzle().language;
    const QString tries = record.game.outcome() == Outcome::Won ? QString::number(record.game.guesses().size()) : "X";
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

QString ShareText::boards(const GameRecord &record, int columns)
{
    const QStringList pastNine{"🔟", "🕚", "🕛", "🕐"}; // Clocks stand for 11, 12 and 13.
    QStringList rows;
    for (int index = 0; index < record.game.boardCount(); ++index) {
        const Board &board = record.game.boards()[index];
        const qsizetype tries = board.rows.size();
        if (index % columns == 0)
            rows += QString();
        const QString sign =
            board.isSolved() ? pastNine.value(tries - 10, QString::number(tries) + "\uFE0F\u20E3") : "🟥";
        rows.last().insert(board.isRightToLeft ? 0 : rows.last().size(), sign);
    }
    return framed(record, rows);
}

QString ShareText::plain(const GameRecord &record)
{
    QStringList rows;
    if (record.game.boardCount() > 1) {
        for (const Board &board : record.game.boards())
            rows += (board.isSolved() ? tr("Board %1: solved in %n try(s).", nullptr, int(board.rows.size()))
                                      : tr("Board %1: not solved."))
                        .arg(rows.size() + 1);
        return framed(record, rows);
    }
    for (const MarkedGuess &guess : record.game.guesses()) {
        QStringList marks;
        for (const Mark mark : guess.marks)
            marks += GameText::mark(mark);
        rows += tr("Row %1: %2.").arg(rows.size() + 1).arg(Punctuation::withCommas(marks));
    }
    return framed(record, rows);
}

QString ShareText::invitation(const PuzzleCode &code)
{
    //: %1 is the game's name. The menu and its entry must be named as they are translated.
    const QString how =
        tr("Copy this message, open the %1 desktop game, and choose Edit > Paste.").arg(WORDLE_DISPLAY_NAME);
    return (code.puzzle.secrets().size() > 1 ? tr("Can you guess my words?") : tr("Can you guess my word?")) + ' ' +
           how + "\n\n" + toCode(code.puzzle, code.notes);
}

QString ShareText::invitation(const GameRecord &record)
{
    // The friend's own game knows the meanings of the built-in words.
    return invitation(
        PuzzleCode{puzzleForFriend(record), {record.clue, record.listPath.isEmpty() ? QString() : record.meaning}});
}

} // namespace wordle
